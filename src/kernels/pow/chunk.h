// pow works on chunks, in short passes whose constants fit in registers and whose scratch fits in the first cache.
#pragma once

#include "kernels/kernel.h"
#include "simd/format.h"

enum { CHUNK = 512, LANES = 4, QUADS_PER_GRANULE = GRANULE / LANES };

#define EACH_QUAD(i) \
  UNROLLED           \
  for (size_t i = 0; (i) < QUADS_PER_GRANULE; (i)++)

INLINE size_t chunk_at(size_t start, size_t count) {
  return padded(count) - start < CHUNK ? padded(count) - start : CHUNK;
}

// Fills the constant tables of float32 powers, unless that is done.
void fill_pow_tables(void);

// Correctly rounded powers of one chunk. `count` is a multiple of GRANULE, and `out` overlaps neither input.
void any_powers(Format format, size_t count, float *out, const float *x, const float *y);

bool is_direct_exponent(float y);

// Does a whole block, in place too, if y is an exponent that plain arithmetic serves.
bool direct_powers(size_t count, float *out, const float *x, float y);
