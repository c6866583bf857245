// Where bools are true. Any byte but 0 is.
#include "kernels/kernel.h"
#include "kernels/positions.h"

// A bit for each of a granule of bools, of which `left` count.
INLINE uint32_t bits_of(const uint8_t *bools, size_t left) {
  const uint32_t falses = wasm_i8x16_bitmask(wasm_i8x16_eq(load(bools), zeros()));
  return ~falses & (left < GRANULE ? (1U << left) - 1 : UINT16_MAX);
}

size_t EXPORT(count_true)(size_t count, const uint8_t *bools) {
  size_t total = 0;
  for (size_t i = 0; i < count; i += GRANULE) total += (size_t)__builtin_popcount(bits_of(bools + i, count - i));
  return total;
}

// Lists their positions, and returns how many there are.
size_t EXPORT(true_positions)(size_t count, uint16_t *positions, const uint8_t *bools) {
  Listing listing = begin_listing(positions);
  for (size_t i = 0; i < count; i += GRANULE) list_granule(&listing, bits_of(bools + i, count - i));
  return (size_t)(listing.next - positions);
}

// The half keeps a product from falling short of a whole quotient.
INLINE v128_t quotients(v128_t wholes, double inverse) {
  return wasm_f64x2_floor(wasm_f64x2_mul(wasm_f64x2_add(wholes, wasm_f64x2_splat(0.5)), wasm_f64x2_splat(inverse)));
}

// out[i] = (start + positions[i]) / stride % length: the index along one axis.
void EXPORT(axis_indices)(size_t count, uint32_t *out, const uint16_t *positions, uint32_t start, uint32_t stride,
                          uint32_t length) {
  const double per_stride = 1.0 / stride;
  const double per_length = 1.0 / length;
  for (size_t i = 0; i < count; i += 2) {
    const v128_t pair = wasm_u32x4_extend_low_u16x8(wasm_v128_load32_zero(positions + i));
    const v128_t flat = wasm_i32x4_add(pair, splat32(start));
    const v128_t steps = quotients(wasm_f64x2_convert_low_i32x4(flat), per_stride);
    const v128_t index = wasm_f64x2_sub(steps, wasm_f64x2_mul(quotients(steps, per_length), wasm_f64x2_splat(length)));
    const v128_t low_words = wasm_f64x2_add(index, wasm_f64x2_splat(0x1p52));
    wasm_v128_store64_lane(out + i, even_words(low_words, low_words), 0);
  }
}
