#include "positions.h"

const uint64_t *places_of_masks(void) {
  static uint64_t places[256];
  if (places[255] != 0) return places;
  for (uint32_t mask = 1; mask < 256; mask++)
    places[mask] = places[mask & (mask - 1)] << 8 | (uint64_t)__builtin_ctz(mask);
  return places;
}
