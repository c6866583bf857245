// Correctly rounded sums and means: estimate in doubles, test the rounding, and add up exactly what is left in doubt.
// Both kernels give doubles. Those of sum_float32 round to float32 or a half as the exact value does.
//
// Below, u = 2^-53, n is the number of terms, and W the sum of their magnitudes. Terms are added in chains of at most
// CHAIN, and each chain is merged into a total of two doubles.
//
//   a float32 chain    one double: within CHAIN u of its W
//   a float64 chain    two doubles: the low one adds up CHAIN errors of at most u W each, so within CHAIN^2 u^2 W
//   a merge            two roundings of numbers under 2uW plus the chain's low part: 4u^2 W, and 2 CHAIN u^2 W in all
//
// There are fewer merges than terms, so a float64 total is within (2^16 + 2^9 + 4n) u^2 W, and a float32 one within
// 257u W. The computed W is within 2^-15 of the true one.
#include <math.h>

#include "along.h"
#include "exact.h"
#include "short_rows.h"
#include "simd/double_double.h"

enum { CHAIN = 256 };

// A -0 stays one when the low part is any zero.
INLINE DoubleDouble normalized(v128_t high, v128_t low) {
  return (DoubleDouble){wasm_f64x2_sub(high, wasm_f64x2_sub(zeros(), low)), exact_sum(high, low).low};
}

INLINE DoubleDouble merged(DoubleDouble a, DoubleDouble b) {
  const DoubleDouble sum = exact_sum(a.high, b.high);
  return normalized(sum.high, wasm_f64x2_add(sum.low, wasm_f64x2_add(a.low, b.low)));
}

// The totals of four columns.
typedef struct {
  v128_t sum[2], rest[2], weight[2], least;
} Totals;

INLINE Totals no_terms(void) {
  return (Totals){.sum = {wasm_f64x2_splat(-0.0), wasm_f64x2_splat(-0.0)}, .least = splat32(UINT32_MAX)};
}

INLINE void keep(Along *along, int32_t column, Totals chain, bool is_fresh) {
  UNROLLED
  for (size_t i = 0; i < 2; i++) {
    DoubleDouble total = {chain.sum[i], chain.rest[i]};
    if (!is_fresh) {
      total = merged((DoubleDouble){load_at(along->sum + column, i), load_at(along->rest + column, i)}, total);
      chain.weight[i] = wasm_f64x2_add(chain.weight[i], load_at(along->weight + column, i));
    }
    store_at(along->sum + column, i, total.high);
    store_at(along->rest + column, i, total.low);
    store_at(along->weight + column, i, chain.weight[i]);
  }
  store(along->least + column, is_fresh ? chain.least : wasm_u32x4_min(chain.least, load(along->least + column)));
}

INLINE int32_t chain_at(int32_t row, Columns columns) {
  return columns.length - row < CHAIN ? columns.length - row : CHAIN;
}

INLINE void add_floats(bool of_squares, Totals chains[2], v128_t weights[2], const char *x, int32_t rows,
                       int32_t row_bytes) {
  for (; rows > 0; rows--, x += row_bytes) {
    UNROLLED
    for (size_t i = 0; i < 2; i++) {
      const v128_t terms = of_squares ? wasm_f32x4_mul(load_at(x, i), load_at(x, i)) : load_at(x, i);
      const v128_t magnitudes = of_squares ? terms : without_signs(terms);
      const Wide wide = promote(terms);
      weights[i] = wasm_f32x4_add(weights[i], magnitudes);
      chains[i].least = wasm_u32x4_min(chains[i].least, wasm_i32x4_sub(magnitudes, splat32(1)));
      chains[i].sum[0] = wasm_f64x2_add(chains[i].sum[0], wide.low);
      chains[i].sum[1] = wasm_f64x2_add(chains[i].sum[1], wide.high);
    }
  }
}

static void take_floats(Along *along, uint32_t mode, const Columns *given) {
  const Columns columns = *given;
  for (int32_t row = 0; row < columns.length; row += CHAIN) {
    for (int32_t first = 0; first < columns.width; first += GROUP) {
      Totals chains[2] = {no_terms(), no_terms()};
      v128_t weights[2] = {zeros(), zeros()};
      const char *x = columns.x + (ptrdiff_t)row * columns.row_bytes + first * sizeof(float);
      if (mode & OF_SQUARES) {
        add_floats(true, chains, weights, x, chain_at(row, columns), columns.row_bytes);
      } else {
        add_floats(false, chains, weights, x, chain_at(row, columns), columns.row_bytes);
      }
      UNROLLED
      for (int32_t i = 0; i < 2; i++) {
        store_wide_at(chains[i].weight, 0, promote(weights[i]));
        keep(along, columns.column + first + 4 * i, chains[i], columns.is_fresh && row == 0);
      }
    }
  }
}

INLINE void add_doubles(bool of_squares, Totals *chain, const char *x, int32_t rows, int32_t row_bytes) {
  for (; rows > 0; rows--, x += row_bytes) {
    v128_t lowered[2];
    UNROLLED
    for (size_t i = 0; i < 2; i++) {
      const v128_t terms = of_squares ? wasm_f64x2_mul(load_at(x, i), load_at(x, i)) : load_at(x, i);
      const v128_t magnitudes = of_squares ? terms : double_magnitudes(terms);
      const DoubleDouble sum = exact_sum(chain->sum[i], terms);
      chain->sum[i] = sum.high;
      chain->rest[i] = wasm_f64x2_add(chain->rest[i], sum.low);
      chain->weight[i] = wasm_f64x2_add(chain->weight[i], magnitudes);
      lowered[i] = wasm_i64x2_sub(magnitudes, splat64(1));
    }
    chain->least = wasm_u32x4_min(chain->least, odd_words(lowered[0], lowered[1]));
  }
}

static void take_doubles(Along *along, uint32_t mode, const Columns *given) {
  const Columns columns = *given;
  for (int32_t row = 0; row < columns.length; row += CHAIN) {
    for (int32_t first = 0; first < columns.width; first += GROUP / 2) {
      Totals chain = no_terms();
      const char *x = columns.x + (ptrdiff_t)row * columns.row_bytes + first * sizeof(double);
      if (mode & OF_SQUARES) {
        add_doubles(true, &chain, x, chain_at(row, columns), columns.row_bytes);
      } else {
        add_doubles(false, &chain, x, chain_at(row, columns), columns.row_bytes);
      }
      keep(along, columns.column + first, chain, columns.is_fresh && row == 0);
    }
  }
}

INLINE DoubleDouble total_of(const Along *along, int32_t column) {
  return (DoubleDouble){wasm_f64x2_splat(along->sum[column]), wasm_f64x2_splat(along->rest[column])};
}

INLINE double first_of(v128_t doubles) { return wasm_f64x2_extract_lane(doubles, 0); }

static void merge_sums(Along *along, int32_t column, const Along *source, int32_t source_column, int32_t shift) {
  (void)shift;
  const DoubleDouble total = merged(total_of(along, column), total_of(source, source_column));
  along->sum[column] = first_of(total.high);
  along->rest[column] = first_of(total.low);
  along->weight[column] += source->weight[source_column];
  if (source->least[source_column] < along->least[column]) along->least[column] = source->least[source_column];
}

INLINE uint32_t divisor_of(const Along *along, uint32_t mode) { return mode & MEAN ? along->whole_length : 1; }

INLINE v128_t is_between_roundings(v128_t estimate, v128_t margin) {
  const v128_t ends = wasm_v128_xor(wasm_f64x2_sub(estimate, margin), wasm_f64x2_add(estimate, margin));
  return wasm_v128_and(wasm_i64x2_eq(wasm_u64x2_shr(ends, 53 - 25), zeros()),
                       wasm_f64x2_lt(margin, wasm_f64x2_splat(INFINITY)));
}

// Leaves the results in `sum`, marks those in doubt, and returns whether there are any.
//
// Rounding to float32 or a half changes only at numbers of 25 bits, so an estimate is sure if it and its margin lie
// between two of them. 2^-44 W covers 257u W, dropping the low part, and the division. Every partial sum is a multiple
// of the least term's last place, so where W is under 2^53 of those, there is no error at all. A quotient then rounds
// onto a 25-bit number only if it is one, as long as that number times the divisor fits a double.
static bool test_floats(Along *along, uint32_t mode) {
  const uint32_t divisor = divisor_of(along, mode);
  const v128_t divisors = wasm_f64x2_splat(divisor);
  const v128_t per_weight = wasm_f64x2_splat(0x1p-44 / divisor);
  const v128_t may_be_exact = splat32(divisor < 1 << 28 ? UINT32_MAX : 0);
  const int32_t columns = columns_of(along, mode);
  store_wide_at(along->weight + columns, 0, (Wide){zeros(), zeros()});
  v128_t any = zeros();
  for (int32_t i = 0; i < columns; i += 4) {
    const Wide weights = load_wide_at(along->weight + i, 0);
    const v128_t fields =
        wasm_i32x4_add(wasm_u32x4_shr(load(along->least + i), FRACTION_BITS), splat32(1023 - 150 + 52));
    const Wide most_exact = interleave32(zeros(), wasm_v128_and(wasm_i32x4_shl(fields, 20), may_be_exact));
    v128_t is_sure =
        even_words(wasm_f64x2_le(weights.low, most_exact.low), wasm_f64x2_le(weights.high, most_exact.high));
    Wide estimates = load_wide_at(along->sum + i, 0);
    if (divisor != 1) {
      estimates = (Wide){wasm_f64x2_div(estimates.low, divisors), wasm_f64x2_div(estimates.high, divisors)};
      store_wide_at(along->sum + i, 0, estimates);
    }
    if (!wasm_i32x4_all_true(is_sure)) {
      const v128_t low = is_between_roundings(estimates.low, wasm_f64x2_mul(weights.low, per_weight));
      is_sure = wasm_v128_or(
          is_sure, even_words(low, is_between_roundings(estimates.high, wasm_f64x2_mul(weights.high, per_weight))));
      any = wasm_v128_or(any, wasm_v128_not(is_sure));
    }
    store(along->is_in_doubt + i, wasm_v128_not(is_sure));
  }
  return wasm_v128_any_true(any);
}

// The same for float64 columns.
//
// The margin is over twice the bound, which leaves room for the few roundings of low parts here. Every number on the
// way is a multiple of the least term's last place, the error too, so a bound under that place means none.
static bool test_doubles(Along *along, uint32_t mode) {
  const uint32_t divisor = divisor_of(along, mode);
  const v128_t divisors = wasm_f64x2_splat(divisor);
  const v128_t per_weight = wasm_f64x2_splat((0x1p18 + 16.0 * along->whole_length) * 0x1p-106);
  const v128_t is_sum = splat32(divisor == 1 ? UINT32_MAX : 0);
  const v128_t only_scales = splat32((divisor & (divisor - 1)) == 0 ? UINT32_MAX : 0);
  const int32_t columns = columns_of(along, mode);
  along->sum[columns] = along->weight[columns] = along->rest[columns] = 0;
  v128_t all = splat32(UINT32_MAX);
  for (int32_t i = 0; i < columns; i += 2) {
    const DoubleDouble total = normalized(load(along->sum + i), load(along->rest + i));
    const v128_t weight = load(along->weight + i);
    const v128_t margin = wasm_f64x2_mul(weight, per_weight);
    const v128_t field = wasm_u32x4_shr(wasm_u64x2_load32x2(along->least + i), 20);
    const v128_t place = wasm_i64x2_shl(wasm_u16x8_sub_sat(field, splat64(52)), 52);
    const v128_t is_exact = wasm_v128_or(wasm_f64x2_eq(weight, zeros()), wasm_f64x2_lt(margin, place));
    const v128_t is_large = wasm_f64x2_ge(double_magnitudes(total.high), wasm_f64x2_splat(0x1p-900));
    const v128_t is_plain =
        wasm_v128_or(wasm_v128_or(is_sum, wasm_f64x2_eq(total.high, zeros())), wasm_v128_and(is_large, only_scales));
    v128_t is_sure = wasm_v128_and(is_exact, is_plain);
    v128_t quotient = divisor == 1 ? total.high : wasm_f64x2_div(total.high, divisors);
    if (!wasm_i32x4_all_true(is_sure)) {
      const DoubleDouble back = exact_product(quotient, divisors);
      const v128_t rest = wasm_f64x2_add(wasm_f64x2_sub(wasm_f64x2_sub(total.high, back.high), back.low), total.low);
      const v128_t lower = wasm_f64x2_add(quotient, wasm_f64x2_div(wasm_f64x2_sub(rest, margin), divisors));
      const v128_t upper = wasm_f64x2_add(quotient, wasm_f64x2_div(wasm_f64x2_add(rest, margin), divisors));
      quotient = choose(is_sure, quotient, lower);
      is_sure = wasm_v128_or(is_sure, wasm_v128_and(is_large, wasm_f64x2_eq(lower, upper)));
    }
    is_sure = wasm_v128_and(is_sure, wasm_f64x2_lt(weight, wasm_f64x2_splat(0x1p990)));
    all = wasm_v128_and(all, is_sure);
    store(along->sum + i, quotient);
    wasm_v128_store64_lane(along->is_in_doubt + i, wasm_v128_not(even_words(is_sure, is_sure)), 0);
  }
  return !wasm_i32x4_all_true(all);
}

// Returns the sum of the terms that are not finite.
INLINE double add_exactly(bool is_double, uint32_t mode, int64_t *digits, const char *x, int32_t length,
                          int32_t row_bytes) {
  const int fraction_bits = is_double ? 52 : FRACTION_BITS;
  const uint32_t top_field = is_double ? 2047 : 255;
  double special = 0;
  for (; length > 0; length--, x += row_bytes) {
    const double element = is_double ? *(const double *)x : *(const float *)x;
    const double term = mode & OF_SQUARES ? element * element : element;
    const uint64_t bits = is_double ? bits_of_double(term) : bits_of_float((float)term);
    const uint32_t field = (uint32_t)(bits >> fraction_bits) & top_field;
    const uint64_t significand = (bits & ((UINT64_C(1) << fraction_bits) - 1)) | (uint64_t)(field != 0)
                                                                                     << fraction_bits;
    if (field == top_field) special += is_double ? term : (float)term;
    add_term(digits, significand, field - (field != 0), bits >> (is_double ? 63 : 31));
  }
  return special;
}

// Adds a block to the exact sums of the columns in doubt. Where those take several blocks, their digits follow `along`.
static void settle(bool is_double, Along *along, uint32_t mode, const char *x) {
  const ExactFormat format =
      is_double ? (ExactFormat){FLOAT64_DIGITS, -1074, false} : (ExactFormat){FLOAT32_DIGITS, -149, true};
  const int32_t size = is_double ? sizeof(double) : sizeof(float);
  const int32_t width = width_of(along, mode);
  int64_t own_digits[FLOAT64_DIGITS];
  for (int32_t column = 0; column < along->rows * width; column++) {
    if (!along->is_in_doubt[column]) continue;
    int64_t *digits =
        along->length == along->whole_length ? own_digits : (int64_t *)(along + 1) + (ptrdiff_t)column * format.digits;
    if (along->position == 0 || digits == own_digits) {
      for (int32_t i = 0; i < format.digits; i++) digits[i] = 0;
      along->sum[column] = 0;
    }
    const char *first = x + ((ptrdiff_t)(column / width) * along->length * width + column % width) * size;
    along->sum[column] += is_double ? add_exactly(true, mode, digits, first, along->length, width * size)
                                    : add_exactly(false, mode, digits, first, along->length, width * size);
    if (is_last_block(along) && along->sum[column] == 0) {
      along->sum[column] = rounded_quotient(&format, digits, divisor_of(along, mode));
    }
  }
}

static void sum_block(const Reducer *reducer, void *out, const char *x, Along *along, uint32_t mode) {
  const bool is_double = reducer->size == sizeof(double);
  if (!along->doubts) {
    if (!accumulate(reducer, along, mode, x, out)) return;
    along->doubts = is_double ? test_doubles(along, mode) : test_floats(along, mode);
    if (along->doubts && along->length < along->whole_length) return;
  }
  if (along->doubts) settle(is_double, along, mode, x);
  if (!is_last_block(along)) return;
  along->doubts = 0;
  for (int32_t i = 0; 2 * i < columns_of(along, mode); i++) store_at(out, i, load_at(along->sum, i));
}

void EXPORT(sum_float32)(size_t count, void *out, const char *x, Along *along, uint32_t mode) {
  static const Reducer reducer = {sizeof(float), take_floats, merge_sums};
  if (count > 0 && !(x && sum_short_rows(out, (const float *)x, along, mode))) sum_block(&reducer, out, x, along, mode);
}

void EXPORT(sum_float64)(size_t count, void *out, const char *x, Along *along, uint32_t mode) {
  static const Reducer reducer = {sizeof(double), take_doubles, merge_sums};
  if (count > 0) sum_block(&reducer, out, x, along, mode);
}
