// Moves elements of any dtype between their layout in an operand and a contiguous block.
//
// A layout is `count` runs of `run` elements of `size` bytes, which start at the given offsets, in elements.
// Gathering goes by whole vectors: it may read 15 bytes past a run, and write 15 past the block.
#include <string.h>

#include "kernel.h"

int EXPORT(lanewise_granule)(void) { return GRANULE; }

INLINE v128_t same(v128_t x) { return x; }

UNARY_KERNEL(copy_8, 8, same)
UNARY_KERNEL(copy_16, 16, same)
UNARY_KERNEL(copy_32, 32, same)
UNARY_KERNEL(copy_64, 64, same)
UNARY_KERNEL(copy_128, 128, same)

INLINE ptrdiff_t distance(int32_t offset, size_t size) { return (ptrdiff_t)((size_t)offset * size); }

void EXPORT(gather_runs)(size_t count, char *out, const char *first, const int32_t *offsets, size_t run, size_t size) {
  const size_t run_bytes = run * size;
  if (run_bytes <= VECTOR_BYTES) {
    for (size_t i = 0; i < count; i++, out += run_bytes) store(out, load(first + distance(offsets[i], size)));
    return;
  }
  for (size_t i = 0; i < count; i++, out += run_bytes) {
    const char *from = first + distance(offsets[i], size);
    for (size_t byte = 0; byte < run_bytes; byte += VECTOR_BYTES) store(out + byte, load(from + byte));
  }
}

// Each run is one element, repeated.
void EXPORT(repeat_runs)(size_t count, char *out, const char *first, const int32_t *offsets, size_t run, size_t size) {
  const size_t run_bytes = run * size;
  const v128_t bytes = wasm_i8x16_make(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  const v128_t pattern = wasm_v128_and(bytes, wasm_u8x16_splat((uint8_t)(size - 1)));
  if (run_bytes <= VECTOR_BYTES) {
    for (size_t i = 0; i < count; i++, out += run_bytes) {
      store(out, wasm_i8x16_swizzle(load(first + distance(offsets[i], size)), pattern));
    }
    return;
  }
  for (size_t i = 0; i < count; i++, out += run_bytes) {
    const v128_t repeated = wasm_i8x16_swizzle(load(first + distance(offsets[i], size)), pattern);
    for (size_t byte = 0; byte < run_bytes; byte += VECTOR_BYTES) store(out + byte, repeated);
  }
}

void EXPORT(repeat_first)(size_t count, char *block, size_t size) {
  const int32_t offset = 0;
  repeat_runs(1, block, block, &offset, count, size);
}

// Copies each run in pieces, of which the last may overlap the one before, so that nothing between runs is written.
INLINE void scatter_by(size_t piece, size_t count, char *first, const char *block, const int32_t *offsets, size_t run,
                       size_t size) {
  const size_t last = run * size - piece;
  for (size_t i = 0; i < count; i++, block += run * size) {
    char *to = first + distance(offsets[i], size);
    memcpy(to, block, piece);
    for (size_t byte = piece; piece == VECTOR_BYTES && byte < last; byte += piece) store(to + byte, load(block + byte));
    memcpy(to + last, block + last, piece);
  }
}

void EXPORT(scatter_runs)(size_t count, char *first, const char *block, const int32_t *offsets, size_t run,
                          size_t size) {
  const size_t run_bytes = run * size;
  if (run_bytes >= 16) {
    scatter_by(16, count, first, block, offsets, run, size);
  } else if (run_bytes >= 8) {
    scatter_by(8, count, first, block, offsets, run, size);
  } else if (run_bytes >= 4) {
    scatter_by(4, count, first, block, offsets, run, size);
  } else if (run_bytes >= 2) {
    scatter_by(2, count, first, block, offsets, run, size);
  } else {
    scatter_by(1, count, first, block, offsets, run, size);
  }
}
