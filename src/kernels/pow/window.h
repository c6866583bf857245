// A long call with one exponent repays a larger table, of whole powers, for the bases from 2^-24 to 2^16. For
// x = c (1 + r), where c is the middle of x's step and |r| <= 2^-10, x^y is c^y (1 + r)^y: one look-up and a quadratic,
// in four float32 lanes.
//
// c^y is `power` + `rest`, and the estimate adds the growth t = power r (y + binomial(y, 2) r) to that. Its error, in
// units of 2^-24 |t|:
//
//   r, the bracket, and two products         4.01
//   scaling t to a bound, and adding rest    2
//   the growth of rest                       1
//   the series' terms from r^3 on            16.1 |binomial(y, 3) / y|
//   the table, and rest's share of the sum   3.01 / |y|, since that is under 3 * 2^-48 of the power, and |r| >= 2^-24
//
// Where r is 0 the result is `power`, so a c^y that may be a tie is marked as doubtful.
#pragma once

#include "exponent_tables.h"
#include "rounding.h"

enum {
  WINDOW_STEP_BITS = STEP_BITS - 1,
  WINDOW_STEPS = 1 << WINDOW_STEP_BITS,
  WINDOW_REST_BITS = FRACTION_BITS - WINDOW_STEP_BITS,
  FIRST_BINADE = 127 - 24,
  WINDOW_BINADES = 40,
  // The bits of the bases. The step before the first stands for zero.
  WINDOW_START = FIRST_BINADE << FRACTION_BITS,
  WINDOW_END = (FIRST_BINADE + WINDOW_BINADES) << FRACTION_BITS,
  ZERO_STEP = WINDOW_START - (1 << WINDOW_REST_BITS),
};

typedef struct {
  float power, rest;
} WindowEntry;

typedef struct {
  ExponentTables tables;
  WindowEntry of_zero, of_step[WINDOW_BINADES * WINDOW_STEPS];
} Window;

INLINE double window_error(double y) { return (7.01 + (16.1 * fabs(binomial(y, 3)) + 3.01) / fabs(y)) * 0x1p-24; }

// Within the first limit, flushing a subnormal rest costs under 2^-49. Past the second, doubts cost more than it saves.
INLINE bool suits_window(double y) { return suits_tables(y) && fabs(y) < 3.2 && window_error(y) * fabs(y) < 0x1.8p-19; }

static inline void fill_window(Window *window, double y) {
  ExponentTables *tables = &window->tables;
  // 1 plus the margin must be a float.
  tables->window_margin = (float)(ceil(window_error(y) * 0x1p23) * 0x1p-23);
  window->of_zero = (WindowEntry){0, 0};
  WindowEntry *entry = window->of_step;
  for (int binade = FIRST_BINADE; binade < FIRST_BINADE + WINDOW_BINADES; binade++) {
    const v128_t scale = wasm_f64x2_splat(tables->of_binade[binade] / step_scale(y));
    for (size_t step = 1; step < STEPS; step += 4, entry += 2) {
      const v128_t exact = wasm_f64x2_mul(two_doubles(tables->of_step[step] + 1, tables->of_step[step + 2] + 1), scale);
      const v128_t power = wasm_f32x4_demote_f64x2_zero(wasm_f64x2_mul(exact, wasm_f64x2_splat(1 - 0x1p-45)));
      const v128_t above = wasm_f32x4_demote_f64x2_zero(wasm_f64x2_mul(exact, wasm_f64x2_splat(1 + 0x1p-45)));
      const v128_t rest = wasm_f32x4_demote_f64x2_zero(wasm_f64x2_sub(exact, wasm_f64x2_promote_low_f32x4(power)));
      store(entry, interleave32(power, wasm_v128_or(rest, wasm_f32x4_ne(power, above))).low);
    }
  }
}

// For four elements. `x` is kept for the doubts of a call in place.
typedef struct {
  uint32_t entries[LANES];
  float growth[LANES], x[LANES];
} WindowQuad;

// False if a base is outside the window.
INLINE bool locate_in_window(const Window *window, size_t count, WindowQuad *quad, const float *x) {
  const float y = window->tables.exponent;
  const v128_t linear = wasm_f32x4_splat(y);
  const v128_t quadratic = wasm_f32x4_splat(y * (y - 1) / 2);
  // Under a positive exponent, taking 1 away lets zero pass as the greatest.
  const v128_t exemption = splat32(y > 0);
  const v128_t origin = addressed(&window->of_zero, splat32(-(ZERO_STEP >> (WINDOW_REST_BITS - 3))));
  v128_t least = splat32(WINDOW_START);
  v128_t most = zeros();
  const float *end = x + count;
  do {
    EACH_QUAD(i) {
      const v128_t given = load_at(x, i);
      least = wasm_u32x4_min(least, wasm_i32x4_sub(given, exemption));
      most = wasm_u32x4_max(most, given);
      const v128_t bases = wasm_u32x4_max(given, splat32(ZERO_STEP));
      const v128_t step = opaque(wasm_v128_and(bases, splat32(UINT32_MAX << WINDOW_REST_BITS)));
      const v128_t middle = wasm_v128_or(step, splat32(1 << (WINDOW_REST_BITS - 1)));
      const v128_t r = wasm_f32x4_div(wasm_f32x4_sub(bases, middle), middle);
      store(quad[i].entries, wasm_i32x4_add(wasm_u32x4_shr(step, WINDOW_REST_BITS - 3), origin));
      store(quad[i].growth, wasm_f32x4_mul(r, wasm_f32x4_add(wasm_f32x4_mul(r, quadratic), linear)));
      store(quad[i].x, given);
    }
    quad += QUADS_PER_GRANULE;
  } while ((x += GRANULE) != end);
  return !wasm_v128_any_true(
      wasm_v128_or(wasm_i32x4_ne(least, splat32(WINDOW_START)), wasm_u32x4_ge(most, splat32(WINDOW_END))));
}

// The power lies between `power` + `one` and `power` + `other`.
typedef struct {
  v128_t power, one, other;
} WindowBounds;

INLINE WindowBounds window_bounds(const Window *window, const WindowQuad *quad, float margin) {
  (void)window;
  const v128_t low = gather_doubles(origin_of(&window->of_zero), quad->entries);
  const v128_t high = gather_doubles(origin_of(&window->of_zero), quad->entries + 2);
  const v128_t power = even_words(low, high);
  const v128_t rest = odd_words(low, high);
  const v128_t growth = wasm_f32x4_mul(power, load(quad->growth));
  return (WindowBounds){power, wasm_f32x4_add(wasm_f32x4_mul(growth, wasm_f32x4_splat(1 - margin)), rest),
                        wasm_f32x4_add(wasm_f32x4_mul(growth, wasm_f32x4_splat(1 + margin)), rest)};
}

// Stores a granule of powers, and returns a bit for each that is in doubt.
INLINE uint16_t round_in_window(const Window *window, const WindowQuad *quads, float *out, float margin) {
  v128_t in_doubt[QUADS_PER_GRANULE];
  EACH_QUAD(i) {
    const WindowBounds bounds = window_bounds(window, quads + i, margin);
    const v128_t result = wasm_f32x4_add(bounds.power, bounds.one);
    in_doubt[i] = wasm_f32x4_ne(result, wasm_f32x4_add(bounds.power, bounds.other));
    store_at(out, i, result);
  }
  return (uint16_t)wasm_i8x16_bitmask(wasm_i8x16_narrow_i16x8(wasm_i16x8_narrow_i32x4(in_doubt[0], in_doubt[1]),
                                                              wasm_i16x8_narrow_i32x4(in_doubt[2], in_doubt[3])));
}
