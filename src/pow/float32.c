// The float32 kernels.
#include "chunk.h"

static void by_chunks(ChunkPowers powers, size_t count, float *out, const float *x, const float *y) {
  static float aside[CHUNK];  // Inputs are read again after the first results are written.
  const bool is_in_place = out == x || out == y;
  for (size_t start = 0; start < count; start += CHUNK) {
    const size_t length = chunk_at(start, count);
    powers(length, is_in_place ? aside : out + start, x + start, y + start);
    for (size_t i = 0; is_in_place && i < length; i += LANES) store(out + start + i, load(aside + i));
  }
}

void EXPORT(pow_float32)(size_t count, float *out, const float *x, const float *y) {
  by_chunks(any_powers, count, out, x, y);
}

void EXPORT(pows_float32)(size_t count, float *out, const float *x, const float *y) {
  if (!direct_powers(count, out, x, *y)) by_chunks(one_exponent_powers, count, out, x, fill_exponents(*y));
}
