// pow works on chunks, in short passes whose constants fit in registers and whose scratch fits in the first cache.
#pragma once

#include "../kernel.h"

enum { CHUNK = 256, LANES = 4 };

INLINE size_t chunk_at(size_t start, size_t count) {
  return padded(count) - start < CHUNK ? padded(count) - start : CHUNK;
}

// Correctly rounded powers of one chunk. `count` is a multiple of GRANULE, and `out` overlaps neither input.
typedef void (*ChunkPowers)(size_t count, float *out, const float *x, const float *y);

void any_powers(size_t count, float *out, const float *x, const float *y);

// Every y is the same.
void one_exponent_powers(size_t count, float *out, const float *x, const float *y);

// A chunk of the one exponent. It is valid until the next call.
const float *fill_exponents(float y);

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
