// float64 pow. What the vector path does not cover goes to the C library's, which is as accurate. That is linked in,
// so every engine gives the same bits.
#include <math.h>

#include "chunk.h"
#include "float64_estimate.h"

enum { PAIRS = CHUNK / 4 };

// Exponents that one IEEE operation serves, and so rounds correctly.
INLINE v128_t is_direct(v128_t y) {
  return wasm_v128_or(wasm_v128_or(wasm_f64x2_eq(y, wasm_f64x2_splat(2)), wasm_f64x2_eq(y, wasm_f64x2_splat(-1))),
                      wasm_f64x2_eq(y, wasm_f64x2_splat(0.5)));
}

static double lone_power(double x, double y) {
  if (y == 2) return x * x;
  if (y == -1) return 1 / x;
  if (y == 0.5 && x > 0) return sqrt(x);
  return pow(x, y);
}

static void estimate_pairs(size_t pairs, double *out, const double *x, const double *y) {
  Reduced bases[PAIRS];
  DoubleDouble logs[PAIRS];
  for (size_t i = 0; i < pairs; i++) bases[i] = reduce_base(load_at(x, i));
  for (size_t i = 0; i < pairs; i++) bases[i].known.low = wasm_f64x2_add(bases[i].known.low, log_tail(bases[i].r));
  for (size_t i = 0; i < pairs; i++) logs[i] = log_of_power(bases[i], load_at(y, i));
  for (size_t i = 0; i < pairs; i++) logs[i].low = exponential(logs[i]);
  for (size_t i = 0; i < pairs; i++) {
    // An infinite or NaN exponent makes the logarithm one too.
    const v128_t base = load_at(x, i);
    const v128_t is_normal = wasm_v128_and(wasm_f64x2_ge(base, wasm_f64x2_splat(0x1p-1022)),
                                           wasm_f64x2_lt(base, wasm_f64x2_splat(INFINITY)));
    const v128_t is_near = wasm_f64x2_lt(wasm_f64x2_abs(logs[i].high), wasm_f64x2_splat(MOST_NATURAL_LOG));
    const uint32_t covered =
        wasm_i64x2_bitmask(wasm_v128_andnot(wasm_v128_and(is_normal, is_near), is_direct(load_at(y, i))));
    v128_t powers = logs[i].low;
    if ((covered & 1) == 0) powers = wasm_f64x2_replace_lane(powers, 0, lone_power(x[2 * i], y[2 * i]));
    if ((covered & 2) == 0) powers = wasm_f64x2_replace_lane(powers, 1, lone_power(x[2 * i + 1], y[2 * i + 1]));
    store_at(out, i, powers);
  }
}

INLINE bool all_direct(size_t pairs, const double *y) {
  for (size_t i = 0; i < pairs; i++) {
    if (!wasm_i64x2_all_true(is_direct(load_at(y, i)))) return false;
  }
  return true;
}

void EXPORT(pow_float64)(size_t count, double *out, const double *x, const double *y) {
  if (intervals[0].reciprocal == 0) fill_intervals();
  const size_t total = vectors_of(count, 64);
  for (size_t start = 0; start < total; start += PAIRS) {
    const size_t pairs = total - start < PAIRS ? total - start : PAIRS;
    if (all_direct(pairs, y + 2 * start)) {
      for (size_t i = 2 * start; i < 2 * (start + pairs); i++) out[i] = lone_power(x[i], y[i]);
    } else {
      estimate_pairs(pairs, out + 2 * start, x + 2 * start, y + 2 * start);
    }
  }
}
