// Moves pieces of `size` bytes from and to where offsets say. These stop at `count`, since padding may hold any offset.
#include <string.h>

#include "kernel.h"

// Moves `moved` bytes for each piece, and the next piece overwrites what was too much.
INLINE void gather_short(size_t moved, size_t count, char *out, const uint32_t *offsets, const char *from, size_t size,
                         size_t unit) {
  for (const uint32_t *end = offsets + count / 4 * 4; offsets != end; offsets += 4) {
    UNROLLED
    for (size_t i = 0; i < 4; i++, out += size) memcpy(out, from + offsets[i] * unit, moved);
  }
  for (size_t i = 0; i < count % 4; i++, out += size) memcpy(out, from + offsets[i] * unit, moved);
}

// The offsets count in `unit` bytes. It may read 15 bytes past a piece, and write as many past the last.
void EXPORT(gather)(size_t count, char *out, const uint32_t *offsets, const char *from, uint32_t size, uint32_t unit) {
  if (size <= 4) {
    gather_short(4, count, out, offsets, from, size, unit);
  } else if (size <= VECTOR_BYTES) {
    gather_short(VECTOR_BYTES, count, out, offsets, from, size, unit);
  } else {
    for (size_t i = 0; i < count; i++, out += size) {
      const char *piece = from + (size_t)offsets[i] * unit;
      for (size_t byte = 0; byte < size; byte += VECTOR_BYTES) store(out + byte, load(piece + byte));
    }
  }
}

INLINE void scatter_of(size_t size, size_t count, char *to, const uint32_t *offsets, const char *values) {
  for (size_t i = 0; i < count; i++) memcpy(to + offsets[i] * size, values + i * size, size);
}

// The pieces are elements, and are written in order.
void EXPORT(scatter)(size_t count, char *to, const uint32_t *offsets, const char *values, uint32_t size) {
  if (size == 1) scatter_of(1, count, to, offsets, values);
  if (size == 2) scatter_of(2, count, to, offsets, values);
  if (size == 4) scatter_of(4, count, to, offsets, values);
  if (size == 8) scatter_of(8, count, to, offsets, values);
  if (size == 16) scatter_of(16, count, to, offsets, values);
}
