// The k best of each row, for elements of 4 or 8 bytes. Vectors pass over whatever cannot beat the worst that is kept.
#include "top.h"

#include "kernels/along/along.h"

#define SIGN (UINT64_C(1) << 63)

// Up to this many are kept in order, best first. More are kept in a heap, worst first.
enum { MOST_IN_ORDER = 16 };

// How elements map to keys. The bits of an element stand at the top of 64.
typedef struct {
  uint64_t flip;
  // The bits of an infinity; 0 for integers.
  uint64_t infinity;
} Order;

// Both zeros have one key, and so have all NaNs.
INLINE int64_t key_of(Order order, uint64_t bits) {
  const uint64_t magnitude = bits & ~SIGN;
  const uint64_t negation = (uint64_t)((int64_t)bits >> 63);
  if (order.infinity) bits = magnitude > order.infinity ? ~SIGN : (magnitude ^ negation) - negation;
  return (int64_t)(bits ^ order.flip);
}

INLINE uint64_t bits_of(Order order, const Ranked *entry) {
  const uint64_t bits = (uint64_t)entry->key ^ order.flip;
  return order.infinity ? (bits & SIGN ? -bits : bits) | (uint64_t)entry->sign << 63 : bits;
}

INLINE bool is_worse(Ranked a, Ranked b) { return (a.key < b.key) | ((a.key == b.key) & (a.index > b.index)); }

// Puts the entry at `hole` of a heap, or as far below as it belongs.
OUT_OF_LINE void sink(Ranked *heap, uint32_t size, uint32_t hole, const Ranked *given) {
  const Ranked entry = *given;
  for (uint32_t child = 2 * hole + 1; child < size; hole = child, child = 2 * hole + 1) {
    if (child + 1 < size) child += is_worse(heap[child + 1], heap[child]);
    if (is_worse(entry, heap[child])) break;
    heap[hole] = heap[child];
  }
  heap[hole] = entry;
}

// An entry comes after all that are kept, so it loses ties.
INLINE void keep(Ranked *kept, uint32_t k, Ranked entry) {
  const bool is_full = entry.index >= k;
  if (k <= MOST_IN_ORDER) {
    uint32_t hole = is_full ? k - 1 : entry.index;
    for (; hole > 0 && kept[hole - 1].key < entry.key; hole--) kept[hole] = kept[hole - 1];
    kept[hole] = entry;
  } else {
    // The heap is built from its leaves up, as the first k arrive.
    sink(kept, k, is_full ? 0 : k - 1 - entry.index, &entry);
  }
}

// Sorts a row's entries, and makes results of them.
INLINE void finish(Ranked *kept, uint32_t k, Order order, uint32_t shift) {
  for (uint32_t size = k - 1; k > MOST_IN_ORDER && size > 0; size--) {
    const Ranked last = kept[size];
    kept[size] = kept[0];
    sink(kept, size, 0, &last);
  }
  for (uint32_t i = 0; i < k; i++) kept[i].key = (int64_t)(bits_of(order, kept + i) >> shift);
}

INLINE v128_t is_at_most(v128_t x, v128_t bar, bool is_float, bool is_long) {
  if (is_float) return is_long ? wasm_f64x2_le(x, bar) : wasm_f32x4_le(x, bar);
  return is_long ? wasm_i64x2_le(x, bar) : wasm_i32x4_le(x, bar);
}

INLINE const char *skip_as(bool is_float, bool is_long, const char *x, const char *end, v128_t flip, v128_t bar) {
  for (; x < end; x += 4 * (size_t)VECTOR_BYTES) {
    v128_t loses[4];
    UNROLLED
    for (size_t i = 0; i < 4; i++) loses[i] = is_at_most(wasm_v128_xor(load_at(x, i), flip), bar, is_float, is_long);
    const v128_t low = wasm_i16x8_narrow_i32x4(loses[0], loses[1]);
    const v128_t high = wasm_i16x8_narrow_i32x4(loses[2], loses[3]);
    const uint32_t words = wasm_i8x16_bitmask(wasm_i8x16_narrow_i16x8(low, high));
    if (words != UINT16_MAX) return x + sizeof(uint32_t) * (size_t)__builtin_ctz(~words);
  }
  return x;
}

// The first element that may beat the one with these bits, or a place from `end` on. Any NaN may.
INLINE const char *skip(const char *x, const char *end, Order order, uint64_t bits, bool is_long) {
  const uint64_t flips = order.infinity ? order.flip & SIGN : order.flip;
  const v128_t flip = is_long ? splat64(flips) : splat32(flips >> 32);
  const v128_t bar = wasm_v128_xor(flip, is_long ? splat64(bits) : splat32(bits >> 32));
  if (is_long) return order.infinity ? skip_as(true, true, x, end, flip, bar) : skip_as(false, true, x, end, flip, bar);
  return order.infinity ? skip_as(true, false, x, end, flip, bar) : skip_as(false, false, x, end, flip, bar);
}

// Takes elements of rows of `length`, the first at `index` of its row, whose entries so far are at `kept`. Each row has
// k entries, after those of the row before. Returns how many are results now. Reads up to 64 bytes past the end.
size_t EXPORT(top_of_rows)(size_t count, Ranked *kept, const char *x, uint32_t bytes, uint32_t index, uint32_t length,
                           uint32_t k, uint32_t mode) {
  const bool is_long = bytes == sizeof(uint64_t);
  const uint32_t shift = is_long ? 0 : 32;
  const uint64_t infinity = is_long ? UINT64_C(0x7FF) << 52 : UINT64_C(0xFF) << 55;
  const Order order = {(mode & GREATEST ? 0 : UINT64_MAX) ^ (mode & OF_UNSIGNED ? SIGN : 0),
                       mode & OF_FLOATS ? infinity : 0};
  const Ranked *first = kept;
  for (; count > 0 && k > 0; index = 0) {
    const Ranked *worst = kept + (k <= MOST_IN_ORDER ? k - 1 : 0);
    const size_t taken = count < length - index ? count : length - index;
    const char *start = x;
    const char *end = x + taken * bytes;
    for (; x < end; x += bytes) {
      if (index + ((size_t)(x - start) >> (2 + is_long)) >= k) x = skip(x, end, order, bits_of(order, worst), is_long);
      if (x >= end) break;
      const uint64_t bits = is_long ? *(const uint64_t *)x : (uint64_t)*(const uint32_t *)x << 32;
      const Ranked entry = {key_of(order, bits), index + (uint32_t)((size_t)(x - start) >> (2 + is_long)), bits >> 63};
      if (entry.index < k || entry.key > worst->key) keep(kept, k, entry);
    }
    if (index + taken < length) break;
    finish(kept, k, order, shift);
    kept += k;
    count -= taken;
    x = end;
  }
  return (size_t)(kept - first);
}
