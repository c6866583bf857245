// The float32 kernels.
#include "exponent_tables.h"
#include "kernels/move.h"

// Shorter than the others, so that the arrays streaming past do not push the tables out of the first cache.
enum { SHORT_CHUNK = CHUNK / 4 };

// `y_step` is 0 where y is one short chunk that stands for all. `tables` may be null.
static void by_chunks(const ExponentTables *tables, size_t count, float *out, const float *x, const float *y,
                      size_t y_step) {
  float aside[SHORT_CHUNK];  // Inputs are read again after the first results are written.
  const bool is_in_place = out == x || out == y;
  prepare_powers();
  for (size_t start = 0; start < count; start += SHORT_CHUNK, y += y_step) {
    const size_t length = chunk_at(start, count) < SHORT_CHUNK ? chunk_at(start, count) : SHORT_CHUNK;
    float *powers = is_in_place ? aside : out + start;
    if (!tables || !tabled_powers(tables, length, powers, x + start, y))
      any_powers(FLOAT32, length, powers, x + start, y);
    for (size_t i = 0; is_in_place && i < length / LANES; i++) store_at(out + start, i, load_at(aside, i));
  }
}

void EXPORT(pow_float32)(size_t count, float *out, const float *x, const float *y) {
  by_chunks(NULL, count, out, x, y, SHORT_CHUNK);
}

// Reads one y. `tables` is that exponent's, or null.
void EXPORT(pows_float32)(size_t count, float *out, const float *x, const float *y, const ExponentTables *tables) {
  if (direct_powers(count, out, x, *y)) return;
  float exponents[SHORT_CHUNK];
  for (size_t i = 0; i < SHORT_CHUNK / LANES; i++) store_at(exponents, i, wasm_v128_load32_splat(y));
  by_chunks(tables, count, out, x, exponents, 0);
}

enum { MOST_CHANNELS = 4, PLANE = 1024 };

// After how many elements y repeats, or 0 if that is over MOST_CHANNELS.
static size_t period_of(size_t count, const float *y) {
  for (size_t period = 1; period <= MOST_CHANNELS && period + GRANULE <= count; period++) {
    const size_t last = count - period - GRANULE;
    v128_t differences = zeros();
    for (size_t start = 0; !wasm_v128_any_true(differences); start += GRANULE) {
      const float *from = y + (start < last ? start : last);
      EACH_QUAD(i) differences = wasm_v128_or(differences, wasm_v128_xor(load_at(from, i), load_at(from + period, i)));
      if (start >= last && !wasm_v128_any_true(differences)) return period;
    }
  }
  return 0;
}

static const ExponentTables *tables_for(const ExponentTables *tables, float y) {
  while (bits_of_float(tables->exponent) != bits_of_float(y)) tables++;
  return tables;
}

// For a few exponents, one for each channel. `tables` lists the tables of every y, or is null. Like a move, it may
// read a vector past x.
void EXPORT(pow_channels_float32)(size_t count, float *out, const float *x, const float *y,
                                  const ExponentTables *tables) {
  const int32_t channels = (int32_t)period_of(count, y);
  if (!tables || channels == 0 || count % channels != 0) {
    pow_float32(count, out, x, y);
    return;
  }
  if (channels == 1) {
    pows_float32(count, out, x, y, tables_for(tables, *y));
    return;
  }
  float exponents[MOST_CHANNELS];
  store(exponents, load(y));
  float planes[MOST_CHANNELS + 1][PLANE + GRANULE];  // Each plane's powers go to the one before it.
  const int32_t size = sizeof(float);
  for (size_t start = 0; start < count; start += (size_t)channels * PLANE) {
    const int32_t pixels = (count - start) / channels < PLANE ? (int32_t)(count - start) / channels : PLANE;
    for (int32_t c = 0; c < channels; c++)
      EACH_QUAD(i) store_at(planes[c + 1] + pixels, i, splat32(ONE));
    move_matrix((char *)planes[1], (const char *)(x + start), size, (Axis){pixels, size, channels * size},
                (Axis){channels, sizeof *planes, size});
    for (int32_t c = 0; c < channels; c++) {
      pows_float32(pixels, planes[c], planes[c + 1], exponents + c, tables_for(tables, exponents[c]));
    }
    move_matrix((char *)(out + start), (const char *)planes, size, (Axis){channels, size, sizeof *planes},
                (Axis){pixels, channels * size, size});
  }
}
