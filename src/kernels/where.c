// Picks x where a condition byte is not zero, else y. Only the size of the elements matters.
#include "kernel.h"

INLINE void pick(size_t element_bytes, size_t count, void *out, const uint8_t *condition, const void *x,
                 const void *y) {
  uint8_t first_owners[VECTOR_BYTES];  // For each byte of a vector, the element that it belongs to.
  for (size_t byte = 0; byte < VECTOR_BYTES; byte++) first_owners[byte] = (uint8_t)(byte / element_bytes);
  const v128_t per_vector = wasm_u8x16_splat((uint8_t)(VECTOR_BYTES / element_bytes));

  for (size_t group = 0; group < vectors_of(count, 8); group++) {
    const v128_t is_false = wasm_i8x16_eq(load_at(condition, group), zeros());
    v128_t owners = load(first_owners);
    for (size_t i = group * element_bytes; i < (group + 1) * element_bytes; i++) {
      store_at(out, i, choose(wasm_i8x16_swizzle(is_false, owners), load_at(y, i), load_at(x, i)));
      owners = wasm_i8x16_add(owners, per_vector);
    }
  }
}

#define WHERE_KERNEL(bits)                                                                                     \
  void EXPORT(where_##bits)(size_t count, void *out, const uint8_t *condition, const void *x, const void *y) { \
    pick((bits) / 8, count, out, condition, x, y);                                                             \
  }

WHERE_KERNEL(8)
WHERE_KERNEL(16)
WHERE_KERNEL(32)
WHERE_KERNEL(64)
WHERE_KERNEL(128)
