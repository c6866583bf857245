// Sums of 64-bit integers, which wrap, and means from them.
#include "along.h"
#include "exact.h"

static void take_integers(Along *along, uint32_t mode, const Columns *given) {
  (void)mode;
  const Columns columns = *given;
  for (int32_t first = 0; first < columns.width; first += GROUP) {
    int64_t *totals = along->key + columns.column + first;
    v128_t sums[GROUP / 2];
    UNROLLED
    for (size_t i = 0; i < GROUP / 2; i++) sums[i] = columns.is_fresh ? zeros() : load_at(totals, i);
    const char *x = columns.x + first * sizeof(int64_t);
    for (int32_t left = columns.length; left > 0; left--, x += columns.row_bytes) {
      UNROLLED
      for (size_t i = 0; i < GROUP / 2; i++) sums[i] = wasm_i64x2_add(sums[i], load_at(x, i));
    }
    UNROLLED
    for (size_t i = 0; i < GROUP / 2; i++) store_at(totals, i, sums[i]);
  }
}

static void merge_integers(Along *along, int32_t column, const Along *source, int32_t source_column, int32_t shift) {
  (void)shift;
  along->key[column] = (int64_t)((uint64_t)along->key[column] + (uint64_t)source->key[source_column]);
}

void EXPORT(sum_int64)(size_t count, void *out, const char *x, Along *along, uint32_t mode) {
  static const Reducer reducer = {sizeof(int64_t), take_integers, merge_integers};
  if (count == 0 || !accumulate(&reducer, along, mode, x, out)) return;
  for (int32_t i = 0; 2 * i < columns_of(along, mode); i++) store_at(out, i, load_at(along->key, i));
}

// (low + 2^32 high) / divisor, correctly rounded.
void EXPORT(mean_of_words)(size_t count, double *out, const int64_t *low, const int64_t *high,
                           const uint32_t *divisor) {
  const ExactFormat format = {.digits = 4};
  for (size_t i = 0; i < count; i++) {
    int64_t digits[] = {low[i] & UINT32_MAX, (low[i] >> 32) + (high[i] & UINT32_MAX), high[i] >> 32, 0};
    const bool fits_double = high[i] == 0 && low[i] > -(INT64_C(1) << 53) && low[i] < INT64_C(1) << 53;
    out[i] = fits_double ? (double)low[i] / *divisor : rounded_quotient(&format, digits, *divisor);
  }
}
