// Sums of products of integers, which wrap at 64 bits. Either factor of dot_int8 may be unsigned.
#include "products.h"

INLINE void keep(Along *along, const Chains *chains, int32_t pair, uint64_t sum) {
  int64_t *total = along->key + chains->column + (ptrdiff_t)pair * chains->column_step;
  *total = (int64_t)(sum + (chains->is_fresh ? 0 : (uint64_t)*total));
}

INLINE v128_t eight_bytes(bool is_signed, const char *x) {
  return is_signed ? wasm_i16x8_load8x8(x) : wasm_u16x8_load8x8(x);
}

// A chain's sum is under 2^26. y has zeros up to a whole vector.
INLINE int32_t byte_chain(bool is_signed, const char *x, const int16_t *y, int32_t length) {
  v128_t sums[2] = {zeros(), zeros()};
  for (; length >= 32; length -= 32, x += 32, y += 32) {
    UNROLLED
    for (size_t i = 0; i < 4; i++) {
      sums[i % 2] = wasm_i32x4_add(sums[i % 2], wasm_i32x4_dot_i16x8(eight_bytes(is_signed, x + 8 * i), load_at(y, i)));
    }
  }
  v128_t sum = wasm_i32x4_add(sums[0], sums[1]);
  for (; length > 0; length -= 8, x += 8, y += 8) {
    sum = wasm_i32x4_add(sum, wasm_i32x4_dot_i16x8(eight_bytes(is_signed, x), load(y)));
  }
  sum = wasm_i32x4_add(sum, high_halves(sum, sum));
  return wasm_i32x4_extract_lane(sum, 0) + wasm_i32x4_extract_lane(sum, 1);
}

static void take_bytes(Along *along, const Chains *given) {
  const Chains chains = *given;
  _Alignas(VECTOR_BYTES) int16_t wide[LONGEST_CHAIN + 8];
  const char *x = chains.x.first;
  const char *y = chains.y.first;
  for (int32_t pair = 0; pair < chains.count; pair++, x += chains.x.step, y += chains.y.step) {
    if (pair == 0 || chains.y.step) {
      for (int32_t i = 0; i < chains.length; i += 8)
        store(wide + i, eight_bytes(chains.y.kind == SIGNED_FACTOR, y + i));
      store(wide + chains.length, zeros());
    }
    const int64_t sum = chains.x.kind == SIGNED_FACTOR ? byte_chain(true, x, wide, chains.length)
                                                       : byte_chain(false, x, wide, chains.length);
    keep(along, &chains, pair, (uint64_t)sum);
  }
}

static void take_longs(Along *along, const Chains *chains) {
  for (int32_t pair = 0; pair < chains->count; pair++) {
    const uint64_t *x = (const uint64_t *)(chains->x.first + (ptrdiff_t)pair * chains->x.step);
    const uint64_t *y = (const uint64_t *)(chains->y.first + (ptrdiff_t)pair * chains->y.step);
    uint64_t sum = 0;
    for (int32_t i = 0; i < chains->length; i++) sum += x[i] * y[i];
    keep(along, chains, pair, sum);
  }
}

// Without an x, `out` is another thread's state.
OUT_OF_LINE void add_block(void *out, const Factors *factors, Along *along, uint32_t mode, TakeChains *take) {
  (void)mode;
  const int32_t columns = along->rows * along->width;
  if (!factors->x.first) {
    const Along *other = out;
    for (int32_t i = 0; i < columns; i++) along->key[i] = (int64_t)((uint64_t)along->key[i] + (uint64_t)other->key[i]);
  } else if (take_products(along, factors, take)) {
    for (int32_t i = 0; i < columns; i++) ((int64_t *)out)[i] = along->key[i];
  }
}

PRODUCT_KERNEL(int8, sizeof(int8_t), take_bytes, add_block)
PRODUCT_KERNEL(int64, sizeof(int64_t), take_longs, add_block)
