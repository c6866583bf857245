// The estimates that several functions share, each beside what fills its table. Those files derive the errors.
#pragma once

#include "function.h"

// powers.c
void fill_powers(void);
void estimate_exp(Batch *batch, size_t count, float *out, const float *x);
void estimate_exp2(Batch *batch, size_t count, float *out, const float *x);

// logs.c. The estimate is log2 x times the factor.
void fill_sides(void);
void estimate_logs(Batch *batch, size_t count, float *out, const float *x, double factor);
void estimate_log1p(Batch *batch, size_t count, float *out, const float *x);

// half_turns.c
void fill_far_turns(void);
void estimate_sin(Batch *batch, size_t count, float *out, const float *x);
void estimate_cos(Batch *batch, size_t count, float *out, const float *x);
void estimate_tan(Batch *batch, size_t count, float *out, const float *x);

// angles.c
void fill_angles(void);
void estimate_asin(Batch *batch, size_t count, float *out, const float *x);
void estimate_acos(Batch *batch, size_t count, float *out, const float *x);
void estimate_atan(Batch *batch, size_t count, float *out, const float *x);
void estimate_atan2(Batch *batch, size_t count, float *out, const float *x);
