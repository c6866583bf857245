// The bits of scalars.
#pragma once

#include "vector.h"

enum {
  FRACTION_BITS = 23,
  SMALLEST_NORMAL = 1 << FRACTION_BITS,
  ONE = 127 << FRACTION_BITS,
  FLOAT32_INFINITY = 255 << FRACTION_BITS,
};

typedef union {
  float value;
  uint32_t bits;
} Float32;

typedef union {
  double value;
  uint64_t bits;
} Float64;

INLINE uint32_t bits_of_float(float value) { return (Float32){.value = value}.bits; }
INLINE float float_of_bits(uint32_t bits) { return (Float32){.bits = bits}.value; }
INLINE uint64_t bits_of_double(double value) { return (Float64){.value = value}.bits; }
INLINE double double_of_bits(uint64_t bits) { return (Float64){.bits = bits}.value; }
