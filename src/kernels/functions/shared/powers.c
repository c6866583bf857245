// e^x and 2^x in four float32 lanes, as 2^k power e^r, where `power` is the float nearest to some 2^(j / 1024).
//
// The relative error, in units of 2^-36, which is half the last place of any number under 2^-11:
//
//   r, under 2^-11.5    1 for its last operation; for e^x, 0.5 for the third product and 0.3 for its constant
//   adding the offset   1, and 0.01 for the offset itself
//   e^r - 1             0.48 for the terms from r^3 on; 1 for the sum, and 0.01 for the square
//   times the power     1.42, which is 2^-24 of 2^-11.5
//
// That is 5.72. The offsets are lowered by more, so the estimate is a lower bound. To the upper bound it is that far
// again, and 1.42 for one more sum; and the power is under 2.
#include <math.h>

#include "estimates.h"
#include "math/constants.h"
#include "math/function_constants.h"
#include "simd/bits.h"
#include "simd/gather.h"

enum { POWER_BITS = 10, POWERS = 1 << POWER_BITS };

static const double EXP_ERROR = 5.75 * 0x1p-36;
#define EXP_SPREAD ((float)(2 * (2 * EXP_ERROR + 1.42 * 0x1p-36)))

// 2^(j / POWERS) is power e^(offset + EXP_ERROR).
static struct {
  _Alignas(8) float power;
  float offset;
} powers[POWERS];

void fill_powers(void) {
  if (powers[0].power != 0) return;
  for (int j = 0; j < POWERS; j++) {
    double exact[2] = {(double)j / POWERS};
    exp2_float64(1, exact, exact);
    const float power = (float)*exact;
    powers[j].offset = (float)((*exact - power) / power - EXP_ERROR);
    powers[j].power = power;
  }
}

// Results are normal while |x| is under this, and 0 or infinite once it is 1.2 times as much.
INLINE float normal_reach(bool is_natural) { return is_natural ? 87.3F : 126; }

// n = 1024 k + j is under 2^17, so its products with the 7-bit parts of ln 2 are exact. So are the first two
// differences, which are multiples of x's last place or of 2^-25, and too small to need more than 24 bits.
INLINE v128_t prepare_powers(bool is_natural, Prepared *quad, v128_t x) {
  const v128_t rounder = wasm_f32x4_splat(0x1.8p23F / POWERS);
  const v128_t binary = is_natural ? wasm_f32x4_mul(x, wasm_f32x4_splat((float)LOG2_E[0])) : x;
  const v128_t counted = wasm_f32x4_add(binary, rounder);
  const v128_t binades = wasm_f32x4_sub(counted, rounder);
  v128_t r = x;
  if (is_natural) {
    UNROLLED
    for (int i = 0; i < 3; i++) r = wasm_f32x4_sub(r, wasm_f32x4_mul(binades, wasm_f32x4_splat(LN2_PARTS[i])));
  } else {
    r = wasm_f32x4_mul(wasm_f32x4_sub(x, binades), wasm_f32x4_splat((float)LN2[0]));
  }
  store(quad->entries, byte_offsets(counted, 0, POWERS, sizeof *powers));
  store(quad->first, r);
  store(quad->second, wasm_i32x4_shl(wasm_u32x4_shr(counted, POWER_BITS), FRACTION_BITS));
  return without_signs(x);
}

// The lower bound over 2^k is power + rest.
typedef struct {
  v128_t power, rest;
} PowerBound;

INLINE PowerBound power_bound(const Prepared *quad) {
  const v128_t low = gather_doubles(powers, quad->entries);
  const v128_t high = gather_doubles(powers, quad->entries + 2);
  const v128_t power = even_words(low, high);
  const v128_t r = wasm_f32x4_add(load(quad->first), odd_words(low, high));
  const v128_t growth = wasm_f32x4_add(r, wasm_f32x4_mul(wasm_f32x4_mul(r, r), wasm_f32x4_splat(0.5F)));
  return (PowerBound){power, wasm_f32x4_mul(power, growth)};
}

INLINE Rounded round_powers(const Prepared *quad) {
  const PowerBound bound = power_bound(quad);
  const v128_t from = wasm_f32x4_add(bound.power, bound.rest);
  const v128_t to = wasm_f32x4_add(bound.power, wasm_f32x4_add(bound.rest, wasm_f32x4_splat(EXP_SPREAD)));
  return (Rounded){wasm_i32x4_add(from, load(quad->second)), wasm_f32x4_ne(from, to)};
}

// Replaces the results that are not normal. Those that may be neither 0, infinite nor NaN are left in doubt.
INLINE void mend_powers(Batch *batch, size_t count, float *out, float reach) {
  uint8_t *doubts = batch->doubts.of_quad;
  for (const Prepared *quad = batch->quads; quad != batch->quads + count / QUAD; quad++, doubts++, out += QUAD) {
    const v128_t x = load(quad->x);
    const v128_t is_normal = wasm_f32x4_lt(without_signs(x), wasm_f32x4_splat(reach));
    const v128_t is_near = wasm_f32x4_lt(without_signs(x), wasm_f32x4_splat(1.2F * reach));
    const v128_t limit = wasm_v128_andnot(wasm_f32x4_add(x, wasm_f32x4_splat(INFINITY)), wasm_f32x4_lt(x, zeros()));
    store(out, choose(is_normal, load(out), limit));
    *doubts = (*doubts | ~wasm_i32x4_bitmask(is_normal)) & wasm_i32x4_bitmask(is_near);
  }
}

INLINE v128_t prepare_natural(Prepared *quad, v128_t x) { return prepare_powers(true, quad, x); }
INLINE v128_t prepare_binary(Prepared *quad, v128_t x) { return prepare_powers(false, quad, x); }

OUT_OF_LINE void estimate_powers(bool is_natural, Batch *batch, size_t count, float *out, const float *x) {
  const v128_t most =
      is_natural ? first_pass(batch, count, x, prepare_natural) : first_pass(batch, count, x, prepare_binary);
  SECOND_PASS(batch, count, out, round_powers(quad));
  const float reach = normal_reach(is_natural);
  if (!wasm_i32x4_all_true(wasm_f32x4_lt(most, wasm_f32x4_splat(reach)))) mend_powers(batch, count, out, reach);
}

void estimate_exp(Batch *batch, size_t count, float *out, const float *x) {
  estimate_powers(true, batch, count, out, x);
}
void estimate_exp2(Batch *batch, size_t count, float *out, const float *x) {
  estimate_powers(false, batch, count, out, x);
}
