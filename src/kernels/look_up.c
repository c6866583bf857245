// out[i] = table[x[i]]. The names give the bits of an index, and then of an entry.
#include "kernel.h"

// Padding may hold any index, so these stop at `count`.
#define LOOK_UP_KERNEL(index_bits, entry_bits, Entry)                                                        \
  void EXPORT(look_up_##index_bits##_##entry_bits)(size_t count, Entry out[], const uint##index_bits##_t *x, \
                                                   const Entry *table) {                                     \
    for (const Entry *end = out + count / GRANULE * GRANULE; out != end; x += GRANULE, out += GRANULE) {     \
      UNROLLED                                                                                               \
      for (size_t i = 0; i < GRANULE; i++) out[i] = table[x[i]];                                             \
    }                                                                                                        \
    for (size_t i = 0; i < count % GRANULE; i++) out[i] = table[x[i]];                                       \
  }

#define LOOK_UP_KERNELS(index_bits)        \
  LOOK_UP_KERNEL(index_bits, 8, uint8_t)   \
  LOOK_UP_KERNEL(index_bits, 16, uint16_t) \
  LOOK_UP_KERNEL(index_bits, 32, uint32_t) \
  LOOK_UP_KERNEL(index_bits, 64, uint64_t)

LOOK_UP_KERNELS(8)
LOOK_UP_KERNELS(16)
LOOK_UP_KERNELS(32)

typedef struct {
  uint64_t parts[2];
} Pair;

LOOK_UP_KERNEL(16, 128, Pair)
