// Logarithms of floats, in float64 lanes: one table serves every base, and results near 0 keep their accuracy.
//
// x = 2^k c (1 + r), where c is the nearest multiple of 2^-9 from 1 to 2, so |r| <= 2^-10. The relative error:
//
//   log2(1 + r)    CUBIC_FIT_ERROR and seven roundings, of a term that is at most 1.01 times the result
//   k + log2 c     exact where c is 1 or 2; otherwise 2^-47 + 2^-53 for the table, of a result over 2^-10.48
//   the rest       four roundings, with that of the base's factor
#include <math.h>

#include "estimates.h"
#include "math/function_constants.h"
#include "simd/bits.h"
#include "simd/format.h"
#include "simd/gather.h"

// Each centre has an entry for either side, so that 1 and 2 have theirs without a case of their own.
enum { CENTRE_BITS = 9, SIDES = 2 << CENTRE_BITS, DISTANCE_SHIFT = 32 - FRACTION_BITS + CENTRE_BITS };

#define LOG_ERROR (1.01 * CUBIC_FIT_ERROR + 0x1.7p-37)

// What turns a distance into CUBIC_SCALE r, and log2 c less the exponent field's bias.
static _Alignas(VECTOR_BYTES) double sides[SIDES][2];

void fill_sides(void) {
  if (sides[0][0] != 0) return;
  for (int i = 0; i < SIDES; i++) {
    const double centre = 1 + (double)((i + 1) >> 1) / (1 << CENTRE_BITS);
    double log[2] = {centre, centre};
    log2_float64(1, log, log);
    sides[i][1] = *log - bias(FLOAT32);
    sides[i][0] = CUBIC_SCALE / (centre * SMALLEST_NORMAL * (1 << DISTANCE_SHIFT));
  }
}

// The bits under the centre's, read as a signed number, are the distance from it.
INLINE v128_t prepare_logs(Prepared *quad, v128_t x) {
  store(quad->entries, byte_offsets(x, FRACTION_BITS - CENTRE_BITS - 1, SIDES, sizeof *sides));
  store(quad->first, wasm_i32x4_shl(x, DISTANCE_SHIFT));
  store(quad->second, wasm_u32x4_shr(x, FRACTION_BITS));
  return wasm_i32x4_sub(x, splat32(SMALLEST_NORMAL));
}

INLINE v128_t two_logs_times(const Prepared *quad, size_t lane, v128_t distance, v128_t factor) {
  const Wide entry = gather_pairs(sides, quad->entries + lane);
  const v128_t v = wasm_f64x2_mul(distance, entry.low);
  const v128_t known = wasm_f64x2_add(two_integers(quad->second + lane), entry.high);
  const v128_t quadratic =
      wasm_f64x2_add(wasm_f64x2_mul(wasm_f64x2_add(v, wasm_f64x2_splat(CUBIC_A)), v), wasm_f64x2_splat(CUBIC_B));
  return wasm_f64x2_mul(wasm_f64x2_add(wasm_f64x2_mul(quadratic, v), known), factor);
}

INLINE Wide log_estimates(const Prepared *quad, v128_t factor) {
  return (Wide){two_logs_times(quad, 0, two_integers(quad->first), factor),
                two_logs_times(quad, 2, two_integers(quad->first + 2), factor)};
}

INLINE v128_t prepare_log1p(Prepared *quad, v128_t x) {
  return prepare_logs(quad, wasm_f32x4_add(x, wasm_f32x4_splat(1)));
}

// What rounding 1 + x lost is added to the distance. That takes |r| up to 2^-10 + 2^-24, which the fit covers.
INLINE Wide log1p_estimates(const Prepared *quad, v128_t factor) {
  const v128_t greater = wasm_f32x4_pmax(load(quad->x), wasm_f32x4_splat(1));
  const v128_t lesser = wasm_f32x4_pmin(load(quad->x), wasm_f32x4_splat(1));
  const v128_t lost = wasm_f32x4_sub(lesser, wasm_f32x4_sub(wasm_f32x4_add(greater, lesser), greater));
  const v128_t field = wasm_i32x4_sub(splat32(2 * bias(FLOAT32) + FRACTION_BITS + DISTANCE_SHIFT), load(quad->second));
  const Wide more = promote(wasm_f32x4_mul(lost, wasm_i32x4_shl(field, FRACTION_BITS)));
  return (Wide){two_logs_times(quad, 0, wasm_f64x2_add(two_integers(quad->first), more.low), factor),
                two_logs_times(quad, 2, wasm_f64x2_add(two_integers(quad->first + 2), more.high), factor)};
}

// Replaces the results where x + addend is not positive and normal. Those of subnormals are left in doubt.
OUT_OF_LINE void mend_logs(Batch *batch, size_t count, float *out, float addend) {
  uint8_t *doubts = batch->doubts.of_quad;
  for (const Prepared *quad = batch->quads; quad != batch->quads + count / QUAD; quad++, doubts++, out += QUAD) {
    const v128_t x = wasm_f32x4_add(load(quad->x), wasm_f32x4_splat(addend));
    const v128_t is_usual =
        wasm_v128_and(wasm_f32x4_gt(x, zeros()), wasm_f32x4_lt(x, opaque(splat32(FLOAT32_INFINITY))));
    const v128_t of_zero = wasm_v128_and(wasm_f32x4_eq(x, zeros()), wasm_f32x4_splat(-INFINITY));
    store(out, choose(is_usual, load(out), wasm_v128_or(wasm_v128_or(x, of_zero), wasm_f32x4_lt(x, zeros()))));
    *doubts = (*doubts | wasm_i32x4_bitmask(wasm_f32x4_lt(x, splat32(SMALLEST_NORMAL)))) & wasm_i32x4_bitmask(is_usual);
  }
}

INLINE bool has_unusual_logs(v128_t most) {
  return wasm_v128_any_true(wasm_u32x4_ge(most, splat32(FLOAT32_INFINITY - SMALLEST_NORMAL)));
}

void estimate_logs(Batch *batch, size_t count, float *out, const float *x, double factor) {
  const v128_t most = first_pass(batch, count, x, prepare_logs);
  SECOND_PASS(batch, count, out, round_estimates(log_estimates(quad, wasm_f64x2_splat(factor)), LOG_ERROR));
  if (has_unusual_logs(most)) mend_logs(batch, count, out, 0);
}

void estimate_log1p(Batch *batch, size_t count, float *out, const float *x) {
  const v128_t factor = wasm_f64x2_splat(SPLIT_LN2[0] + SPLIT_LN2[1]);
  const v128_t most = first_pass(batch, count, x, prepare_log1p);
  SECOND_PASS(batch, count, out, with_signs(round_estimates(log1p_estimates(quad, factor), LOG_ERROR), quad));
  if (has_unusual_logs(most)) mend_logs(batch, count, out, 1);
}
