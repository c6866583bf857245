// Correctly rounded sums of products: estimate, test the rounding, and add up exactly what is left in doubt. Both
// kernels give doubles, which round as the exact value does to the dtype that `mode` names. A factor of dot_float64 may
// be of 64-bit integers.
//
// An estimate carries a margin that is at least 1.8 times its error. That leaves room for the roundings of the margin
// itself. Below, u = 2^-53, and a chain has at most 1,024 products.
//
//   a float32 chain  Products are exact in a double. Each goes through at most 128 + 3 + 7 additions, so the error is
//                    within 138u of the sum of their magnitudes, which is at most max |x| times the sum of |y|.
//   a float64 chain  Products and their sum are split exactly into high and low parts. Only the low parts are rounded,
//                    at most 513 times each, so the error is within 513u of the sum of their magnitudes. A product
//                    under 2^-969 may lose a few times 2^-1074.
//   a merge          Two roundings of low parts.
//
// An infinity, a NaN or an overflow on the way leaves a margin that is not finite, and so a doubt.
#include <math.h>

#include "exact_products.h"
#include "simd/double_double.h"

static const double FLOAT32_CHAIN_ERROR = 0x1p-45;
static const double FLOAT64_CHAIN_ERROR = 0x1p-43;
static const double UNDERFLOW_ERROR = 0x1p-1000;
static const double ROUNDING_ERROR = 0x1p-52;

// A column has them in `sum`, `rest` and `weight`.
typedef struct {
  double high, low, margin;
} Estimate;

INLINE Estimate estimate_of(const Along *along, int32_t column) {
  return (Estimate){along->sum[column], along->rest[column], along->weight[column]};
}

INLINE Estimate merged(Estimate a, Estimate b) {
  const DoubleDouble sum = exact_sum(wasm_f64x2_splat(a.high), wasm_f64x2_splat(b.high));
  const double lows = a.low + b.low;
  const double low = lows + wasm_f64x2_extract_lane(sum.low, 0);
  return (Estimate){a.high + b.high, low, a.margin + b.margin + ROUNDING_ERROR * (fabs(lows) + fabs(low))};
}

INLINE void keep(Along *along, int32_t column, Estimate part, bool is_fresh) {
  const Estimate total = is_fresh ? part : merged(estimate_of(along, column), part);
  along->sum[column] = total.high;
  along->rest[column] = total.low;
  along->weight[column] = total.margin;
}

INLINE v128_t two_floats(const float *x) { return wasm_f64x2_promote_low_f32x4(wasm_v128_load64_zero(x)); }

// Returns the sum of the magnitudes, within 2^-15.
INLINE float widen(double *wide, const float *y, int32_t length) {
  v128_t weights = zeros();
  for (; length >= 4; length -= 4, y += 4, wide += 4) {
    weights = wasm_f32x4_add(weights, without_signs(load(y)));
    store_wide_at(wide, 0, (Wide){two_floats(y), two_floats(y + 2)});
  }
  weights = wasm_f32x4_add(weights, high_halves(weights, weights));
  float weight = wasm_f32x4_extract_lane(weights, 0) + wasm_f32x4_extract_lane(weights, 1);
  for (int32_t i = 0; i < length; i++) {
    wide[i] = y[i];
    weight += fabsf(y[i]);
  }
  return weight;
}

INLINE Estimate float_chain(const float *x, const double *y, int32_t length, double weight) {
  const v128_t none = wasm_f64x2_splat(-0.0);
  v128_t sums[] = {none, none, none, none};
  v128_t greatest = zeros();
  for (; length >= 8; length -= 8, x += 8, y += 8) {
    greatest = wasm_i32x4_max(greatest, wasm_i32x4_max(without_signs(load(x)), without_signs(load(x + 4))));
    UNROLLED
    for (size_t i = 0; i < 4; i++)
      sums[i] = wasm_f64x2_add(sums[i], wasm_f64x2_mul(two_floats(x + 2 * i), load_at(y, i)));
  }
  const v128_t pair = wasm_f64x2_add(wasm_f64x2_add(sums[0], sums[1]), wasm_f64x2_add(sums[2], sums[3]));
  double sum = wasm_f64x2_extract_lane(pair, 0) + wasm_f64x2_extract_lane(pair, 1);
  for (int32_t i = 0; i < length; i++) {
    sum += x[i] * y[i];
    greatest = wasm_i32x4_max(greatest, without_signs(wasm_v128_load32_zero(x + i)));
  }
  greatest = wasm_i32x4_max(greatest, high_halves(greatest, greatest));
  greatest = wasm_i32x4_max(greatest, odd_words(greatest, greatest));
  return (Estimate){sum, 0, FLOAT32_CHAIN_ERROR * weight * wasm_f32x4_extract_lane(greatest, 0)};
}

static void take_floats(Along *along, const Chains *given) {
  const Chains chains = *given;
  _Alignas(VECTOR_BYTES) double wide[LONGEST_CHAIN];
  const char *x = chains.x.first;
  const char *y = chains.y.first;
  double weight = 0;
  for (int32_t pair = 0; pair < chains.count; pair++, x += chains.x.step, y += chains.y.step) {
    if (pair == 0 || chains.y.step) weight = widen(wide, (const float *)y, chains.length);
    const Estimate chain = float_chain((const float *)x, wide, chains.length, weight);
    keep(along, chains.column + pair * chains.column_step, chain, chains.is_fresh);
  }
}

// An integer that a double may not hold becomes a NaN, which leaves its column to the exact sum.
OUT_OF_LINE const double *doubles_of(const Factor *factor, int32_t pair, int32_t length, double *room) {
  const void *first = factor->first + (ptrdiff_t)pair * factor->step;
  if (!factor->kind) return first;
  const int64_t least = factor->kind == SIGNED_FACTOR ? -(INT64_C(1) << 53) : 0;
  for (int32_t i = 0; i < length; i++) {
    const int64_t value = ((const int64_t *)first)[i];
    room[i] = value >= least && value <= INT64_C(1) << 53 ? (double)value : NAN;
  }
  return room;
}

static void take_doubles(Along *along, const Chains *chains) {
  double room[2][LONGEST_CHAIN];
  const int32_t length = chains->length;
  for (int32_t pair = 0; pair < chains->count; pair++) {
    const double *x = doubles_of(&chains->x, pair, length, room[0]);
    const double *y = doubles_of(&chains->y, pair, length, room[1]);
    DoubleDouble total = {zeros(), zeros()};
    v128_t weights = zeros();
    v128_t least = splat32(UINT32_MAX);
    for (int32_t i = 0; i < length; i += 2) {
      const bool is_alone = i + 1 == length;
      const v128_t a = is_alone ? wasm_v128_load64_zero(x + i) : load(x + i);
      const v128_t b = is_alone ? wasm_v128_load64_zero(y + i) : load(y + i);
      const DoubleDouble product = exact_product(a, b);
      least = wasm_u32x4_min(least, wasm_i32x4_sub(without_signs(odd_words(a, b)), splat32(1)));
      const DoubleDouble sum = exact_sum(total.high, product.high);
      const v128_t low = wasm_f64x2_add(sum.low, product.low);
      total = (DoubleDouble){sum.high, wasm_f64x2_add(total.low, low)};
      weights = wasm_f64x2_add(weights, double_magnitudes(low));
    }
    // The low part of a factor under 2^-969 is subnormal, which some hosts flush to zero.
    if (wasm_v128_any_true(wasm_u32x4_lt(least, splat32(54 << 20)))) weights = wasm_f64x2_splat(INFINITY);
    double parts[3][2];
    store(parts[0], total.high);
    store(parts[1], total.low);
    store(parts[2], wasm_f64x2_mul(weights, wasm_f64x2_splat(FLOAT64_CHAIN_ERROR)));
    for (int lane = 0; lane < 2; lane++) {
      const Estimate chain = {parts[0][lane], parts[1][lane], parts[2][lane] + UNDERFLOW_ERROR};
      keep(along, chains->column + pair * chains->column_step, chain, chains->is_fresh && lane == 0);
    }
  }
}

// Whether both ends of the margin round alike. If so, the result is left in `sum`.
INLINE bool is_sure(Along *along, int32_t column, uint32_t mode) {
  const Estimate total = estimate_of(along, column);
  if (total.margin == 0 && total.low == 0) return true;
  const double sum = along->sum[column] = total.high + total.low;
  if (!(mode & (FOR_FLOAT32 | FOR_HALF))) {
    const double margin = total.margin + ROUNDING_ERROR * fabs(total.low);
    return total.high + (total.low - margin) == total.high + (total.low + margin);
  }
  const double margin = total.margin + 2 * ROUNDING_ERROR * fabs(sum);
  const uint32_t bits = bits_of_float((float)(sum - margin));
  // A tie of two halves has at most 12 bits, so none lies among the numbers that round to a float32 with more.
  const bool may_be_tie = mode & FOR_HALF && (bits & 0xfff) == 0;
  return margin < INFINITY && bits == bits_of_float((float)(sum + margin)) && !may_be_tie;
}

// Without an x, `out` is another thread's state.
OUT_OF_LINE void add_block(void *out, const Factors *factors, Along *along, uint32_t mode, TakeChains *take) {
  const int32_t columns = along->rows * along->width;
  if (!factors->x.first) {
    for (int32_t i = 0; i < columns; i++) keep(along, i, estimate_of(out, i), false);
    return;
  }
  if (!along->doubts) {
    if (!take_products(along, factors, take)) return;
    int32_t doubts = 0;
    for (int32_t i = 0; i < columns; i++) doubts += along->is_in_doubt[i] = !is_sure(along, i, mode);
    along->doubts = doubts;
    if (doubts && along->length < along->whole_length) return;
  }
  if (along->doubts) settle_products(along, factors, mode & (FOR_FLOAT32 | FOR_HALF));
  if (!is_last_block(along)) return;
  along->doubts = 0;
  for (int32_t i = 0; i < columns; i++) ((double *)out)[i] = along->sum[i];
}

PRODUCT_KERNEL(float32, sizeof(float), take_floats, add_block)
PRODUCT_KERNEL(float64, sizeof(double), take_doubles, add_block)
