// What the oracle can judge, in the order of oracle.js.
#pragma once

#include <stddef.h>

typedef enum { POW, MUL, HYPOT, EXP, EXP2, EXPM1, LOG, LOG2, LOG10, LOG1P, SQRT, TANH, SIGMOID } Operation;

enum { BLOCK = 256 };

// A function of BLOCK finite floats, within 2^-49 wherever the result is in the range of float32.
void estimate_block(Operation function, double *restrict estimates, const float *restrict x);
