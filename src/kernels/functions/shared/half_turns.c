// sin, cos and tan of floats, in float64 lanes. The first pass writes x / pi, or for tan 2 x / pi, as a whole number k
// and a rest r of at most 1/2 + 2^-9. The second takes a polynomial of r, or a quotient of two. The relative error:
//
//   the fit      SINE_FIT_ERROR or TANGENT_FIT_ERROR
//   r            x times the first 29 bits of the factor is exact, and so is taking k from it. The other bits cost
//                2^-82.3 |x| or less, which matters only beside a multiple of pi / 2. `make test-native` tries the
//                floats beside every multiple up to NEAR_TURNS. Beyond it, r is within 2^-80 and never under 2^-31.
//   roundings    under 2^-48
#include <math.h>

#include "estimates.h"
#include "math/quadrants.h"
#include "math/series.h"
#include "simd/bits.h"
#include "simd/gather.h"

static const float NEAR_TURNS = 0x1p20F;

#define SINE_ERROR (SINE_FIT_ERROR + 0x1p-37)
#define TANGENT_ERROR (TANGENT_FIT_ERROR + 0x1p-36)

// For each exponent field, 1 / pi without the bits that make whole turns of such a float: 29 bits, 29 more, and the
// rest.
static double far_turns[256][3];

void fill_far_turns(void) {
  if (far_turns[0][0] != 0) return;
  for (int field = 0; field < 256; field++) {
    const int first = field > 152 ? field - 151 : 1;
    double place = double_of_bits((uint64_t)(1023 - first) << 52);
    for (int part = 0; part < 4; part++) {
      place *= 0x1p-29;
      far_turns[field][part < 2 ? part : 2] += (bits_of_two_over_pi(first + 29 * part) >> 3) * place;
    }
  }
}

// k is in the low bits of `counted`.
typedef struct {
  v128_t counted, r;
} Turns;

// The number is exact + more + phase, and `guide` is near enough to exact + more to choose k by.
INLINE Turns turns_of(v128_t guide, v128_t exact, v128_t more, double phase) {
  const v128_t rounder = wasm_f64x2_splat(0x1.8p52);
  const bool has_phase = !__builtin_constant_p(phase) || phase != 0;
  const v128_t counted = wasm_f64x2_add(has_phase ? wasm_f64x2_add(guide, wasm_f64x2_splat(phase)) : guide, rounder);
  const v128_t k = wasm_f64x2_sub(counted, rounder);
  return (Turns){
      counted, wasm_f64x2_add(wasm_f64x2_sub(exact, has_phase ? wasm_f64x2_sub(k, wasm_f64x2_splat(phase)) : k), more)};
}

// The four rests take the place of `first` and `second`, and each entry has its sign bit set where k is odd.
INLINE void store_turns(Prepared *quad, Turns low, Turns high) {
  store(quad->first, low.r);
  store(quad->second, high.r);
  store(quad->entries, wasm_i32x4_shl(even_words(low.counted, high.counted), 31));
}

INLINE Turns near_turns(v128_t x, double scale, double phase) {
  const v128_t exact = wasm_f64x2_mul(x, wasm_f64x2_splat(scale * INVERSE_PI[0]));
  return turns_of(exact, exact, wasm_f64x2_mul(x, wasm_f64x2_splat(scale * INVERSE_PI[1])), phase);
}

INLINE v128_t prepare_turns(Prepared *quad, v128_t x, double scale, double phase) {
  const Wide wide = promote(x);
  store_turns(quad, near_turns(wide.low, scale, phase), near_turns(wide.high, scale, phase));
  return without_signs(x);
}

INLINE Turns any_turns(const float x[2], double scale, double phase) {
  const double *first = far_turns[bits_of_float(x[0]) >> FRACTION_BITS & 255];
  const double *second = far_turns[bits_of_float(x[1]) >> FRACTION_BITS & 255];
  const v128_t scaled = wasm_f64x2_mul(wasm_f64x2_promote_low_f32x4(wasm_v128_load64_zero(x)), wasm_f64x2_splat(scale));
  const v128_t exact = wasm_f64x2_mul(scaled, two_doubles(first, second));
  const v128_t more = wasm_f64x2_mul(scaled, two_doubles(first + 1, second + 1));
  const Turns turns = turns_of(wasm_f64x2_add(exact, more), exact, more, phase);
  return (Turns){turns.counted, wasm_f64x2_add(turns.r, wasm_f64x2_mul(scaled, two_doubles(first + 2, second + 2)))};
}

// Does the first pass again if an argument is too great for it.
OUT_OF_LINE void mend_turns(Batch *batch, size_t count, v128_t most, double scale, double phase) {
  if (wasm_i32x4_all_true(wasm_f32x4_le(most, wasm_f32x4_splat(NEAR_TURNS)))) return;
  for (Prepared *quad = batch->quads; quad != batch->quads + count / QUAD; quad++) {
    store_turns(quad, any_turns(quad->x, scale, phase), any_turns(quad->x + 2, scale, phase));
  }
}

INLINE Rounded negated_where_odd(Rounded rounded, const Prepared *quad) {
  return (Rounded){wasm_v128_xor(rounded.results, load(quad->entries)), rounded.in_doubt};
}

// By pairs of terms, which halves the chain of operations.
INLINE v128_t two_sines(v128_t r) {
  const v128_t square = wasm_f64x2_mul(r, r);
  const v128_t fourth = wasm_f64x2_mul(square, square);
  const v128_t upper =
      wasm_f64x2_add(wasm_f64x2_mul(series(SINE_TERMS + 4, 2, square), fourth), series(SINE_TERMS + 2, 2, square));
  return wasm_f64x2_mul(wasm_f64x2_add(wasm_f64x2_mul(upper, fourth), series(SINE_TERMS, 2, square)), r);
}

INLINE Wide sine_estimates(const Prepared *quad) {
  return (Wide){two_sines(load(quad->first)), two_sines(load(quad->second))};
}

OUT_OF_LINE void round_sines(Batch *batch, size_t count, float *out) {
  SECOND_PASS(batch, count, out, negated_where_odd(round_estimates(sine_estimates(quad), SINE_ERROR), quad));
}

// An odd number of quarter turns makes the tangent -1 over what it was.
INLINE v128_t two_tangents(v128_t r, v128_t is_odd) {
  const v128_t square = wasm_f64x2_mul(r, r);
  const v128_t above = wasm_f64x2_mul(SERIES(TANGENT_ABOVE, square), r);
  const v128_t below = SERIES(TANGENT_BELOW, square);
  const v128_t swap = opaque(wasm_v128_and(wasm_v128_xor(above, below), is_odd));
  return wasm_f64x2_div(wasm_v128_xor(above, swap), wasm_v128_xor(below, swap));
}

INLINE Wide tangent_estimates(const Prepared *quad) {
  const v128_t are_odd = wasm_i32x4_shr(load(quad->entries), 31);
  const Wide masks = interleave32(are_odd, are_odd);
  return (Wide){two_tangents(load(quad->first), masks.low), two_tangents(load(quad->second), masks.high)};
}

INLINE v128_t prepare_sin(Prepared *quad, v128_t x) { return prepare_turns(quad, x, 1, 0); }
INLINE v128_t prepare_cos(Prepared *quad, v128_t x) { return prepare_turns(quad, x, 1, 0.5); }
INLINE v128_t prepare_tan(Prepared *quad, v128_t x) { return prepare_turns(quad, x, 2, 0); }

void estimate_sin(Batch *batch, size_t count, float *out, const float *x) {
  mend_turns(batch, count, first_pass(batch, count, x, prepare_sin), 1, 0);
  round_sines(batch, count, out);
}

void estimate_cos(Batch *batch, size_t count, float *out, const float *x) {
  mend_turns(batch, count, first_pass(batch, count, x, prepare_cos), 1, 0.5);
  round_sines(batch, count, out);
}

void estimate_tan(Batch *batch, size_t count, float *out, const float *x) {
  mend_turns(batch, count, first_pass(batch, count, x, prepare_tan), 2, 0);
  SECOND_PASS(batch, count, out, negated_where_odd(round_estimates(tangent_estimates(quad), TANGENT_ERROR), quad));
}
