// The formats that powers are rounded to. Until it is packed, a half sits in the top 16 bits of a 32-bit lane.
#pragma once

#include "vector.h"

typedef enum { FLOAT32, FLOAT16, BFLOAT16 } Format;

INLINE int fraction_bits(Format format) { return format == FLOAT32 ? 23 : format == FLOAT16 ? 10 : 7; }
INLINE int bias(Format format) { return format == FLOAT16 ? 15 : 127; }
INLINE uint32_t one_in(Format format) { return format == FLOAT16 ? 0x3C000000 : 0x3F800000; }
INLINE uint32_t infinity_in(Format format) { return format == FLOAT16 ? 0x7C000000 : 0x7F800000; }
