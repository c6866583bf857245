// The float32 kernels.
#include "chunk.h"

// Shorter than the others, so that the arrays streaming past do not push the tables out of the first cache.
enum { SHORT_CHUNK = CHUNK / 4 };

static void by_chunks(bool has_one_exponent, size_t count, float *out, const float *x, const float *y) {
  static float aside[SHORT_CHUNK];  // Inputs are read again after the first results are written.
  const bool is_in_place = out == x || out == y;
  for (size_t start = 0; start < count; start += SHORT_CHUNK) {
    const size_t length = chunk_at(start, count) < SHORT_CHUNK ? chunk_at(start, count) : SHORT_CHUNK;
    float *powers = is_in_place ? aside : out + start;
    if (!has_one_exponent || !tabled_powers(length, powers, x + start, y + start)) {
      any_powers(FLOAT32, length, powers, x + start, y + start);
    }
    for (size_t i = 0; is_in_place && i < length / LANES; i++) store_at(out + start, i, load_at(aside, i));
  }
}

void EXPORT(pow_float32)(size_t count, float *out, const float *x, const float *y) {
  by_chunks(false, count, out, x, y);
}

void EXPORT(pows_float32)(size_t count, float *out, const float *x, const float *y) {
  if (!direct_powers(count, out, x, *y)) by_chunks(true, count, out, x, y);
}

// Whether pows is bound by memory for this exponent, so that another thread would only slow it.
bool EXPORT(is_direct_exponent)(const float *y) { return direct_powers(0, NULL, NULL, *y); }
