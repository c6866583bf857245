// Lists the positions of set bits, a granule at a time. It writes up to 8 positions past the last.
#pragma once

#include "simd/vector.h"

typedef struct {
  uint16_t *next;
  // The position of the next bit, in each lane.
  v128_t base;
  const uint64_t *places;
} Listing;

// For each eight bits, where the set ones are, a byte each.
const uint64_t *places_of_masks(void);

INLINE Listing begin_listing(uint16_t *positions) { return (Listing){positions, zeros(), places_of_masks()}; }

INLINE void list_granule(Listing *listing, uint32_t bits) {
  UNROLLED
  for (int half = 0; half < 2; half++) {
    const uint32_t mask = bits >> 8 * half & 0xFF;
    store(listing->next, wasm_i16x8_add(listing->base, wasm_u16x8_load8x8(listing->places + mask)));
    listing->next += __builtin_popcount(mask);
    listing->base = wasm_i16x8_add(listing->base, splat16(8));
  }
}
