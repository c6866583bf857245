// The driver for results that will be narrowed to float16 or bfloat16. Rounding twice goes wrong only
// where the first rounding lands on a tie of the second, so such a result is moved one place towards the exact one.
#include <math.h>

#include "function.h"
#include "simd/bits.h"
#include "simd/half.h"

INLINE v128_t ends_in_half(v128_t floats, int dropped_bits) {
  return wasm_i32x4_eq(wasm_i32x4_shl(floats, 32 - dropped_bits), splat32(1U << 31));
}

// In float16, a tie is half a last place, which is 2^-24 of the rounder, from its rounded value.
INLINE v128_t are_ties(v128_t floats) {
  const v128_t magnitude = float16_range(floats);
  const v128_t rounder = float16_rounder(magnitude);
  const v128_t moved = wasm_f32x4_sub(wasm_f32x4_sub(wasm_f32x4_add(magnitude, rounder), rounder), magnitude);
  const v128_t in_float16 = wasm_f32x4_eq(without_signs(moved), wasm_f32x4_mul(rounder, wasm_f32x4_splat(0x1p-24F)));
  return wasm_v128_or(in_float16, wasm_v128_and(ends_in_half(floats, 16), wasm_f32x4_eq(floats, floats)));
}

INLINE float off_the_tie(const Function *function, float x, float y, float tie) {
  double estimate[2] = {x, x};
  evaluate(function, 1, estimate, estimate, (const double[]){y, y});
  double excess = *estimate - tie;
  if (fabs(excess) <= EVALUATION_ERROR * fabsf(tie)) excess = function->excess(&(Boundary){x, y, tie});
  if (excess == 0) return tie;
  return float_of_bits(bits_of_float(tie) + ((excess > 0) == (tie > 0) ? 1 : -1));
}

void round_for_halves(const Function *function, size_t count, float *out, const float *x, const float *y) {
  float results[BATCH];
  size_t start = 0;
  // Even a call with no elements fills the function's table.
  do {
    const size_t length = batch_at(start, count);
    round_function(function, length, results, x + start, y + start);
    for (size_t i = 0; i < length; i += QUAD) {
      for (uint32_t ties = wasm_i32x4_bitmask(are_ties(load(results + i))); ties != 0; ties &= ties - 1) {
        const size_t at = i + (size_t)__builtin_ctz(ties);
        results[at] = off_the_tie(function, x[start + at], y[start + at], results[at]);
      }
      store(out + start + i, load(results + i));
    }
    start += BATCH;
  } while (start < count);
}
