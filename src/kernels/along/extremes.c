// max, min, argmax and argmin. Each looks for the least of integer keys, which are made so that a NaN has the least.
#include "along.h"

// Masks that take an element to its key, of 32 or 64 bits.
typedef struct {
  v128_t flip;
  v128_t is_float;
  // The bits that count backwards in a negative float.
  v128_t magnitude;
  // Whether -0 is to equal +0.
  v128_t joins_zeros;
} Order;

INLINE Order order_of(uint32_t mode, v128_t sign) {
  const v128_t is_float = splat32(mode & OF_FLOATS ? UINT32_MAX : 0);
  const v128_t magnitude = wasm_v128_andnot(is_float, sign);
  const v128_t flip = mode & GREATEST ? wasm_v128_not(magnitude) : zeros();
  return (Order){mode & OF_UNSIGNED ? wasm_v128_xor(flip, sign) : flip, is_float, magnitude,
                 mode & INDEX ? is_float : zeros()};
}

INLINE v128_t short_keys(Order order, v128_t x) {
  const v128_t bits = wasm_v128_or(wasm_v128_xor(x, order.flip), wasm_v128_and(wasm_f32x4_ne(x, x), order.is_float));
  const v128_t is_negative = wasm_i32x4_shr(bits, 31);
  const v128_t keys = wasm_v128_xor(bits, wasm_v128_and(is_negative, order.magnitude));
  return wasm_i32x4_sub(keys, wasm_v128_and(is_negative, order.joins_zeros));
}

INLINE v128_t long_keys(Order order, v128_t x) {
  const v128_t bits = wasm_v128_or(wasm_v128_xor(x, order.flip), wasm_v128_and(wasm_f64x2_ne(x, x), order.is_float));
  const v128_t is_negative = wasm_i64x2_lt(bits, zeros());
  const v128_t keys = wasm_v128_xor(bits, wasm_v128_and(is_negative, order.magnitude));
  return wasm_i64x2_sub(keys, wasm_v128_and(is_negative, order.joins_zeros));
}

// Indices only grow, so the latest at which the key fell is the greatest.
INLINE v128_t note_index(v128_t indices, v128_t has_fallen, v128_t index) {
  return wasm_i32x4_max(indices, wasm_v128_and(has_fallen, index));
}

enum { CANDIDATES = 4 };

// In any order, the extreme of a column is among its least and greatest bits, read as signed and as unsigned.
INLINE void find_candidates(Wide candidates[CANDIDATES], const char *x, int32_t length, int32_t row_bytes) {
  v128_t found[2][CANDIDATES];
  UNROLLED
  for (size_t i = 0; i < 2; i++) found[i][0] = found[i][1] = found[i][2] = found[i][3] = load_at(x, i);
  // Of an odd number of rows, the first is taken already.
  x += (ptrdiff_t)(length & 1) * row_bytes;
  for (; length > 1; length -= 2, x += (ptrdiff_t)2 * row_bytes) {
    UNROLLED
    for (size_t k = 0; k < 4; k++) {
      v128_t *own = found[k % 2];
      const v128_t bits = load_at(x + k / 2 * row_bytes, k % 2);
      own[0] = wasm_i32x4_min(own[0], bits);
      own[1] = wasm_i32x4_max(own[1], bits);
      own[2] = wasm_u32x4_min(own[2], bits);
      own[3] = wasm_u32x4_max(own[3], bits);
    }
  }
  UNROLLED
  for (size_t k = 0; k < CANDIDATES; k++) candidates[k] = (Wide){found[0][k], found[1][k]};
}

static void take_short(Along *along, uint32_t mode, const Columns *given) {
  const Columns columns = *given;
  const bool has_candidates = !(mode & INDEX) && columns.length > 2 * CANDIDATES;
  const int32_t row_bytes = has_candidates ? (int32_t)sizeof(Wide) : columns.row_bytes;
  Wide candidates[CANDIDATES];
  const Order order = order_of(mode, splat32(1U << 31));
  const v128_t step = wasm_i32x4_splat(columns.index_step);
  for (int32_t first = 0; first < columns.width; first += GROUP) {
    int32_t *keys = along->short_key + columns.column + first;
    int32_t *indices = along->index + columns.column + first;
    v128_t index = wasm_i32x4_splat(columns.first_index);
    v128_t least[2];
    v128_t found[2];
    UNROLLED
    for (size_t i = 0; i < 2; i++) {
      least[i] = columns.is_fresh ? splat32(INT32_MAX) : load_at(keys, i);
      found[i] = columns.is_fresh ? index : load_at(indices, i);
    }
    const char *x = columns.x + first * sizeof(int32_t);
    if (has_candidates) {
      find_candidates(candidates, x, columns.length, columns.row_bytes);
      x = (const char *)candidates;
    }
    for (int32_t left = has_candidates ? CANDIDATES : columns.length; left > 0; left--, x += row_bytes) {
      UNROLLED
      for (size_t i = 0; i < 2; i++) {
        const v128_t key = short_keys(order, load_at(x, i));
        found[i] = note_index(found[i], wasm_i32x4_lt(key, least[i]), index);
        least[i] = wasm_i32x4_min(least[i], key);
      }
      index = wasm_i32x4_add(index, step);
    }
    store_wide_at(keys, 0, (Wide){least[0], least[1]});
    store_wide_at(indices, 0, (Wide){found[0], found[1]});
  }
}

static void take_long(Along *along, uint32_t mode, const Columns *given) {
  const Columns columns = *given;
  const Order order = order_of(mode, splat64(UINT64_C(1) << 63));
  const v128_t step = wasm_i32x4_splat(columns.index_step);
  for (int32_t first = 0; first < columns.width; first += GROUP / 2) {
    int64_t *keys = along->key + columns.column + first;
    int32_t *indices = along->index + columns.column + first;
    v128_t index = wasm_i32x4_splat(columns.first_index);
    Wide least = columns.is_fresh ? (Wide){splat64(INT64_MAX), splat64(INT64_MAX)} : load_wide_at(keys, 0);
    v128_t found = columns.is_fresh ? index : load(indices);
    const char *x = columns.x + first * sizeof(int64_t);
    for (int32_t left = columns.length; left > 0; left--, x += columns.row_bytes) {
      const Wide key = {long_keys(order, load_at(x, 0)), long_keys(order, load_at(x, 1))};
      const Wide has_fallen = {wasm_i64x2_lt(key.low, least.low), wasm_i64x2_lt(key.high, least.high)};
      least = (Wide){choose(has_fallen.low, key.low, least.low), choose(has_fallen.high, key.high, least.high)};
      found = note_index(found, even_words(has_fallen.low, has_fallen.high), index);
      index = wasm_i32x4_add(index, step);
    }
    store_wide_at(keys, 0, least);
    store(indices, found);
  }
}

#define MERGE_EXTREMES(name, keys)                                                                            \
  static void name(Along *along, int32_t column, const Along *source, int32_t source_column, int32_t shift) { \
    const int32_t index = source->index[source_column] + shift;                                               \
    const bool is_equal = source->keys[source_column] == along->keys[column];                                 \
    if (is_equal ? index > along->index[column] : source->keys[source_column] > along->keys[column]) return;  \
    along->keys[column] = source->keys[source_column];                                                        \
    along->index[column] = index;                                                                             \
  }

MERGE_EXTREMES(merge_short, short_key)
MERGE_EXTREMES(merge_long, key)

// Gives int32 indices, or the elements. Taking a key back to its element is the same steps in the other order.
static void write_extremes(int32_t size, void *out, const Along *along, uint32_t mode) {
  const Order order = order_of(mode, size == 4 ? splat32(1U << 31) : splat64(UINT64_C(1) << 63));
  for (size_t i = 0; i * VECTOR_BYTES < (size_t)columns_of(along, mode) * (mode & INDEX ? 4 : size); i++) {
    const v128_t keys = load_at(along->key, i);
    const v128_t is_negative = size == 4 ? wasm_i32x4_shr(keys, 31) : wasm_i64x2_lt(keys, zeros());
    const v128_t elements = wasm_v128_xor(wasm_v128_xor(keys, wasm_v128_and(is_negative, order.magnitude)), order.flip);
    store_at(out, i, mode & INDEX ? load_at(along->index, i) : elements);
  }
}

void EXPORT(extreme_32)(size_t count, void *out, const char *x, Along *along, uint32_t mode) {
  static const Reducer reducer = {4, take_short, merge_short};
  if (count > 0 && accumulate(&reducer, along, mode, x, out)) write_extremes(4, out, along, mode);
}

void EXPORT(extreme_64)(size_t count, void *out, const char *x, Along *along, uint32_t mode) {
  static const Reducer reducer = {8, take_long, merge_long};
  if (count > 0 && accumulate(&reducer, along, mode, x, out)) write_extremes(8, out, along, mode);
}
