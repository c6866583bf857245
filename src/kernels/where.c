// Picks x where a condition byte is not zero, else y. Only the size of the elements matters.
#include "kernel.h"

// The vector at `index` of the 16 masks, once each is as wide as an element.
INLINE v128_t widened_masks(v128_t masks, size_t element_bytes, size_t index) {
  UNROLLED
  for (size_t half = element_bytes / 2, width = 1; half > 0; half /= 2, width *= 2) {
    const Wide doubled = width == 1   ? interleave8(masks, masks)
                         : width == 2 ? interleave16(masks, masks)
                         : width == 4 ? interleave32(masks, masks)
                                      : interleave64(masks, masks);
    masks = index & half ? doubled.high : doubled.low;
  }
  return masks;
}

INLINE void pick(size_t element_bytes, size_t count, char *out, const char *condition, const char *x, const char *y,
                 uint32_t uniform) {
  const size_t turn = GRANULE * element_bytes;
  const size_t condition_turn = stride_of(uniform, 0, GRANULE);
  const size_t x_turn = stride_of(uniform, 1, turn);
  const size_t y_turn = stride_of(uniform, 2, turn);
  for (const char *end = out + padded(count) * element_bytes; out != end; out += turn) {
    const v128_t is_false = wasm_i8x16_eq(load(condition), zeros());
    UNROLLED
    for (size_t i = 0; i < element_bytes; i++) {
      store_at(out, i, choose(widened_masks(is_false, element_bytes, i), load_at(y, i), load_at(x, i)));
    }
    condition += condition_turn;
    x += x_turn;
    y += y_turn;
  }
}

#define WHERE_KERNEL(bits)                                                                                \
  void EXPORT(where_##bits)(size_t count, char *out, const char *condition, const char *x, const char *y, \
                            uint32_t uniform) {                                                           \
    pick((bits) / 8, count, out, condition, x, y, uniform);                                               \
  }

WHERE_KERNEL(8)
WHERE_KERNEL(16)
WHERE_KERNEL(32)
WHERE_KERNEL(64)
WHERE_KERNEL(128)
