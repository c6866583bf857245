// What a function gives the driver, which rounds it correctly in three steps:
//
//   1. An estimate of a batch, in vectors, with a test of each result's rounding.
//   2. For the few left in doubt, the float64 kernel.
//   3. Where that too is within its error of a rounding boundary, the side of the boundary, in two doubles.
#pragma once

#include "batch.h"

// A point where rounding changes. It has at most 25 bits, and lies within 2^-48 of the result for x (and y), relative.
typedef struct {
  double x, y, point;
} Boundary;

typedef struct {
  // Does its work once; may be NULL. Computing a table takes less time than downloading it would.
  void (*fill_table)(void);
  // Stores `count` results, a multiple of GRANULE and at most BATCH, and notes their arguments and doubts.
  void (*estimate)(Batch *batch, size_t count, float *out, const float *x);
  // The float64 kernel: one of these two. It rounds an odd count up, and needs no more room than that.
  void (*of_one)(size_t count, double *out, const double *x);
  void (*of_two)(size_t count, double *out, const double *x, const double *y);
  // Has the sign of the result less the point.
  double (*excess)(const Boundary *boundary);
} Function;

// What every float64 kernel is within, relative, with room to round a product. 3 ULP are at most 0.75 * 2^-50.
static const double EVALUATION_ERROR = 0x1p-50;

INLINE void evaluate(const Function *function, size_t count, double *out, const double *x, const double *y) {
  if (function->of_two) {
    function->of_two(count, out, x, y);
  } else {
    function->of_one(count, out, x);
  }
}

// Correctly rounded results, under the kernels' contract. A function of one argument is given y = x.
void round_function(const Function *function, size_t count, float *out, const float *x, const float *y);

// The same, but safe to narrow to float16 or bfloat16.
void round_for_halves(const Function *function, size_t count, float *out, const float *x, const float *y);

// The kernels that others are built on.
void exp_float64(size_t count, double *out, const double *x);
void exp2_float64(size_t count, double *out, const double *x);
void expm1_float64(size_t count, double *out, const double *x);
void log2_float32(size_t count, float *out, const float *x);
void log2_float64(size_t count, double *out, const double *x);
void atan2_float64(size_t count, double *out, const double *y, const double *x);

// `function` maps two doubles to two doubles.
#define FLOAT64_KERNEL(name, function)                                                      \
  void EXPORT(name##_float64)(size_t count, double *out, const double *x) {                 \
    for (size_t i = 0; i < (count + 1) / 2; i++) store_at(out, i, function(load_at(x, i))); \
  }

// The other two kernels of a function that has <name>_float64. What follows the name are the other fields of Function.
#define ROUNDED_KERNELS(name, ...)                                                 \
  static const Function name##_function = {.of_one = name##_float64, __VA_ARGS__}; \
  void EXPORT(name##_float32)(size_t count, float *out, const float *x) {          \
    round_function(&name##_function, count, out, x, x);                            \
  }                                                                                \
  void EXPORT(name##_for_halves)(size_t count, float *out, const float *x) {       \
    round_for_halves(&name##_function, count, out, x, x);                          \
  }

#define ROUNDED_BINARY_KERNELS(name, ...)                                                    \
  static const Function name##_function = {.of_two = name##_float64, __VA_ARGS__};           \
  void EXPORT(name##_float32)(size_t count, float *out, const float *x, const float *y) {    \
    round_function(&name##_function, count, out, x, y);                                      \
  }                                                                                          \
  void EXPORT(name##_for_halves)(size_t count, float *out, const float *x, const float *y) { \
    round_for_halves(&name##_function, count, out, x, y);                                    \
  }
