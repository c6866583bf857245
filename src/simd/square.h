// Four vectors as a matrix of 32-bit words.
#pragma once

#include "vector.h"

typedef struct {
  v128_t rows[4];
} Square;

INLINE Square transposed(Square square) {
  const Wide upper = interleave32(square.rows[0], square.rows[1]);
  const Wide lower = interleave32(square.rows[2], square.rows[3]);
  return (Square){{low_halves(upper.low, lower.low), high_halves(upper.low, lower.low),
                   low_halves(upper.high, lower.high), high_halves(upper.high, lower.high)}};
}
