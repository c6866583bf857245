// float64 pow. What the vector path does not cover goes to the C library's, which is as accurate. That is linked in,
// so every engine gives the same bits.
#include <math.h>

#include "chunk.h"
#include "float64_estimate.h"

enum { PAIRS = CHUNK / 8 };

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

// An infinite or NaN exponent makes the logarithm one too.
INLINE v128_t is_estimated(v128_t magnitude, v128_t log) {
  const v128_t is_normal = wasm_v128_and(wasm_f64x2_ge(magnitude, wasm_f64x2_splat(0x1p-1022)),
                                         wasm_f64x2_lt(magnitude, wasm_f64x2_splat(INFINITY)));
  return wasm_v128_and(is_normal, wasm_f64x2_lt(double_magnitudes(log), wasm_f64x2_splat(MOST_NATURAL_LOG)));
}

// Whether the C library's pow, which serves negative bases, is sure to round as the estimate does. Before their last
// rounding the two are within 0.023 and 0.012 ULP of the power, and together another 0.000095 for each unit of |log|.
INLINE v128_t is_agreed(Unrounded power, v128_t log) {
  const v128_t margin = wasm_f64x2_add(wasm_f64x2_mul(double_magnitudes(log), wasm_f64x2_splat(0.0001 * 0x1p-52)),
                                       wasm_f64x2_splat(0.04 * 0x1p-52));
  return wasm_f64x2_eq(wasm_f64x2_add(power.high, wasm_f64x2_sub(power.low, margin)),
                       wasm_f64x2_add(power.high, wasm_f64x2_add(power.low, margin)));
}

INLINE v128_t rounded(Unrounded power) { return wasm_i64x2_add(wasm_f64x2_add(power.high, power.low), power.binades); }

// What sets some pairs of a chunk apart. Each kind costs only the chunks that have it.
typedef struct {
  bool has_signs, has_direct;
} Oddities;

// For pairs among which there are negative bases, zeros or worse. `out` is neither input.
static void mend_pairs(size_t pairs, double *out, const double *x, const double *y, const Unrounded *powers,
                       const DoubleDouble *logs, Oddities oddities) {
  uint16_t left[2 * PAIRS + 1];
  size_t count = 0;
  for (size_t i = 0; i < pairs; i++) {
    const v128_t base = load_at(x, i);
    const v128_t exponent = load_at(y, i);
    const v128_t is_of_zero =
        wasm_v128_and(wasm_f64x2_eq(base, zeros()), wasm_f64x2_gt(double_magnitudes(exponent), zeros()));
    v128_t is_done = wasm_v128_or(is_estimated(double_magnitudes(base), logs[i].high), is_of_zero);
    v128_t power = choose(is_of_zero, wasm_v128_and(wasm_f64x2_lt(exponent, zeros()), wasm_f64x2_splat(INFINITY)),
                          rounded(powers[i]));
    if (oddities.has_signs) {
      const v128_t is_whole = wasm_f64x2_eq(wasm_f64x2_trunc(exponent), exponent);
      const v128_t half = wasm_f64x2_mul(exponent, wasm_f64x2_splat(0.5));
      const v128_t is_odd = wasm_v128_andnot(is_whole, wasm_f64x2_eq(wasm_f64x2_trunc(half), half));
      const v128_t is_negative = wasm_f64x2_lt(base, zeros());
      const v128_t sign = wasm_v128_and(wasm_v128_xor(base, double_magnitudes(base)), is_odd);
      power = wasm_v128_or(wasm_v128_or(power, sign), wasm_v128_andnot(is_negative, is_whole));
      is_done = wasm_v128_andnot(is_done, wasm_v128_andnot(is_negative, is_agreed(powers[i], logs[i].high)));
    }
    if (oddities.has_direct) {
      const v128_t is_square = wasm_f64x2_eq(exponent, wasm_f64x2_splat(2));
      const v128_t is_reciprocal = wasm_f64x2_eq(exponent, wasm_f64x2_splat(-1));
      power = choose(is_square, wasm_f64x2_mul(base, base),
                     choose(is_reciprocal, wasm_f64x2_div(wasm_f64x2_splat(1), base), power));
      is_done = wasm_v128_or(wasm_v128_andnot(is_done, is_direct(exponent)), wasm_v128_or(is_square, is_reciprocal));
    }
    store_at(out, i, power);

    const uint32_t undone = ~wasm_i64x2_bitmask(is_done);
    UNROLLED
    for (size_t lane = 0; lane < 2; lane++) {
      left[count] = (uint16_t)(2 * i + lane);
      count += undone >> lane & 1;
    }
  }
  for (size_t i = 0; i < count; i++) out[left[i]] = lone_power(x[left[i]], y[left[i]]);
}

static void estimate_pairs(size_t pairs, double *out, const double *x, const double *y) {
  Reduced bases[PAIRS];
  DoubleDouble logs[PAIRS];
  Unrounded powers[PAIRS];
  for (size_t i = 0; i < pairs; i++) bases[i] = reduce_base(double_magnitudes(load_at(x, i)));
  for (size_t i = 0; i < pairs; i++) bases[i].known.low = wasm_f64x2_add(bases[i].known.low, log_tail(bases[i].r));
  for (size_t i = 0; i < pairs; i++) logs[i] = log_of_power(bases[i], load_at(y, i));
  for (size_t i = 0; i < pairs; i++) powers[i] = exponential(logs[i]);
  v128_t are_estimated = splat32(UINT32_MAX);
  v128_t signs = zeros();
  v128_t any_direct = zeros();
  for (size_t i = 0; i < pairs; i++) {
    are_estimated = wasm_v128_and(are_estimated, is_estimated(load_at(x, i), logs[i].high));
    signs = wasm_v128_or(signs, load_at(x, i));
    any_direct = wasm_v128_or(any_direct, is_direct(load_at(y, i)));
  }
  const Oddities oddities = {wasm_i64x2_bitmask(signs) != 0, wasm_v128_any_true(any_direct)};
  if (wasm_i64x2_all_true(are_estimated) && !oddities.has_direct) {
    for (size_t i = 0; i < pairs; i++) store_at(out, i, rounded(powers[i]));
    return;
  }
  double mended[2 * PAIRS];
  mend_pairs(pairs, mended, x, y, powers, logs, oddities);
  for (size_t i = 0; i < pairs; i++) store_at(out, i, load_at(mended, i));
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
