// What the oracle can judge, in the order of oracle.js.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Those from EXP on take one number, and those from SIN on are not monotonic.
typedef enum {
  POW,
  MUL,
  HYPOT,
  ATAN2,
  EXP,
  EXP2,
  EXPM1,
  LOG,
  LOG2,
  LOG10,
  LOG1P,
  SQRT,
  TANH,
  SIGMOID,
  ASIN,
  ACOS,
  ATAN,
  ERF,
  SIN,
  COS,
  TAN
} Operation;

enum { BLOCK = 256 };

// A function of BLOCK finite floats or pairs, within 2^-46 wherever the result is in the range of float32. A power is
// that of the base's magnitude.
void estimate_block(Operation function, double *restrict estimates, const float *restrict x, const float *restrict y);

// For BLOCK finite floats of one sign and binade: angles up to pi / 2 in size, within 2^-47, that have the same sines
// as x plus that many quarter turns.
void fold_angles(double *restrict angles, const float *restrict x, unsigned quarters);

// The distance is that of y / x from the tangent of a midpoint of two floats, relative.
typedef struct {
  double y, x, distance;
} ClosePair;

// For the midpoints after BLOCK floats, from the one with bits `first` on. Returns how many, at most 2 BLOCK.
size_t find_close_pairs(ClosePair *found, uint32_t first);
