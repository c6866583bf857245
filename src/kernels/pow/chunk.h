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

// Correctly rounded powers of one chunk. `count` is a multiple of GRANULE, and `out` overlaps neither input.
void any_powers(Format format, size_t count, float *out, const float *x, const float *y);

// The same in float32, where every y is the same; false if there are no tables that serve.
bool tabled_powers(size_t count, float *out, const float *x, const float *y);

// Does a whole block, in place too, if y is an exponent that plain arithmetic serves.
bool direct_powers(size_t count, float *out, const float *x, float y);

// A table for an exponent is built once the work done without it has cost about as much as building it would.
// So no pattern of calls takes more than twice the time that the better choice would have.
typedef struct {
  float exponent;
  size_t elements;
} Demand;

typedef enum { DO_WITHOUT, BUILD, REUSE } TableUse;

INLINE TableUse note_demand(Demand *demand, float exponent, size_t count, size_t break_even) {
  if (exponent != demand->exponent) *demand = (Demand){exponent, 0};
  if (demand->elements > break_even) return REUSE;
  demand->elements += count;
  return demand->elements > break_even ? BUILD : DO_WITHOUT;
}
