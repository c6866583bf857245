// With one exponent there is no logarithm to take: for x = 2^k c (1 + r), x^y is 2^(ky) c^y (1 + r)^y, which is two
// look-ups and a quadratic.
#pragma once

#include <math.h>

#include "chunk.h"
#include "simd/bits.h"
#include "simd/gather.h"

enum {
  STEP_BITS = 10,
  STEPS = 1 << STEP_BITS,
  REMAINDER_BITS = FRACTION_BITS - STEP_BITS,
  BINADES = 256,
};

// r is from 0 to this.
static const double WIDTH = 1.0 / STEPS;

typedef struct {
  // For each step c = 1 + i / STEPS: 1 / (2^23 c), and c^y times the quadratic's leading coefficient and 1 - error.
  _Alignas(VECTOR_BYTES) double of_step[STEPS][2];
  // By the sign and exponent fields of x. The first binade stands for zero, and the last for NaN.
  double of_binade[2 * BINADES];
  // The quadratic, made monic.
  double linear, constant;
  // 0 if the exponent does not suit tables.
  double spread;
  float exponent;
  // Between these magnitudes, no power is subnormal.
  float least_base, most_base;
  // Not 0 if the table of window.h follows.
  float window_margin;
} ExponentTables;

// What the elements of a chunk need of their tables. With several exponents, that goes by element.
typedef struct {
  const ExponentTables *tables;
  double spread;
  float least_base, most_base;
  // How far each element's tables are from `tables`, in bytes, and their quadratics; null for one exponent.
  const uint32_t *distances;
  const double *linear, *constant;
} TableUse;

INLINE TableUse use_of(const ExponentTables *tables) {
  return (TableUse){
      .tables = tables, .spread = tables->spread, .least_base = tables->least_base, .most_base = tables->most_base};
}

// Returns their size.
size_t fill_exponent_tables(ExponentTables *tables, float y);

// any_powers in float32, where each y is its tables' exponent; false if they do not serve.
bool tabled_powers(const TableUse *use, size_t count, float *out, const float *x, const float *y);

// The coefficient of r^n in (1 + r)^y.
static inline double binomial(double y, int n) {
  double coefficient = 1;
  for (int i = 0; i < n; i++) coefficient *= (y - i) / (i + 1);
  return coefficient;
}

// The relative error of the estimate, where w is WIDTH. Of the binomial series, r^3 is replaced by
// 3wr^2 / 2 - 9w^2r / 16 + w^3 / 32, which is within w^3 / 32 (Chebyshev), and the terms from r^4 on are dropped
// (Lagrange). Where that is small enough to use, |y| < 6, so the powers of 1 + r in both bounds stay within 1.02.
// Two calls of pow and under 20 roundings, none with cancellation, add less than 2^-48.
INLINE double table_error(double y) {
  const double truncation = fabs(binomial(y, 3)) / 32 + fabs(binomial(y, 4)) * WIDTH;
  return 1.02 * truncation * WIDTH * WIDTH * WIDTH + 0x1p-45;
}

// Past this error, settling the doubts would cost more than the tables save. At 0 and 1 there is no quadratic.
INLINE bool suits_tables(double y) { return y != 0 && y != 1 && table_error(y) < 0x1.8p-32; }

INLINE double leading_coefficient(double y) { return binomial(y, 2) + binomial(y, 3) * WIDTH * 3 / 2; }
INLINE double step_scale(double y) { return leading_coefficient(y) * (1 - table_error(y)); }

static inline void fill_tables(ExponentTables *tables, double y) {
  const double cubic = binomial(y, 3) * WIDTH;
  const double leading = leading_coefficient(y);
  tables->linear = (y - cubic * WIDTH * 9 / 16) / leading;
  tables->constant = (1 + cubic * WIDTH * WIDTH / 32) / leading;

  const double scale = step_scale(y);
  for (int i = 0; i < STEPS; i++) {
    const double step = 1 + i * WIDTH;
    tables->of_step[i][0] = 1 / (step * SMALLEST_NORMAL);
    tables->of_step[i][1] = scale * pow(step, y);
  }
  const float edge = (float)pow(0x1p-125, 1 / y);
  tables->least_base = y > 0 && edge > 0x1p-126F ? edge : 0x1p-126F;
  tables->most_base = y < 0 && edge < 0x1p127F ? edge : 0x1p127F;

  const double sign = pow(-1, y);
  for (uint32_t i = 0; i < BINADES; i++) {
    const double power = i == BINADES - 1 ? NAN : pow(float_of_bits(i << FRACTION_BITS), y);
    // Either rounds to 0, and subnormal doubles are slow.
    tables->of_binade[i] = power < 0x1p-200 ? 0 : power;
    tables->of_binade[BINADES + i] = i == 0 ? pow(-0.0, y) : sign * tables->of_binade[i];
  }
}

// For four elements, where their table entries are, and their bits under those that pick the step.
typedef struct {
  uint32_t steps[LANES], binades[LANES], remainders[LANES];
} Entries;

typedef enum {
  // Some x is subnormal or infinite.
  UNCOVERED,
  COVERED,
  NEVER_SUBNORMAL,
} Coverage;

INLINE Coverage locate_entries(const TableUse *use, const uint32_t *distances, size_t count, Entries *entries,
                               const float *x) {
  const ExponentTables *tables = use->tables;
  (void)tables;
  v128_t least_less_one = splat32(UINT32_MAX);
  v128_t most = zeros();
  const float *end = x + count;
  do {
    EACH_QUAD(i) {
      const v128_t bits = load_at(x, i);
      const v128_t distance = distances ? load_at(distances, i) : zeros();
      const v128_t steps = byte_offsets(bits, REMAINDER_BITS, STEPS, 2 * sizeof(double));
      const v128_t binades = byte_offsets(bits, FRACTION_BITS, 2 * BINADES, sizeof(double));
      store(entries[i].steps, addressed(tables->of_step, wasm_i32x4_add(steps, distance)));
      store(entries[i].binades, addressed(tables->of_binade, wasm_i32x4_add(binades, distance)));
      store(entries[i].remainders, wasm_v128_and(bits, opaque(splat32((1 << REMAINDER_BITS) - 1))));
      const v128_t magnitude = without_signs(bits);
      least_less_one = wasm_u32x4_min(least_less_one, wasm_i32x4_sub(magnitude, splat32(1)));
      most = wasm_f32x4_pmax(most, magnitude);
    }
    if (distances) distances += GRANULE;
    entries += QUADS_PER_GRANULE;
  } while ((x += GRANULE) != end);
  const v128_t is_low = wasm_u32x4_lt(least_less_one, wasm_f32x4_splat(use->least_base));
  if (!wasm_v128_any_true(wasm_v128_or(is_low, wasm_f32x4_gt(most, wasm_f32x4_splat(use->most_base)))))
    return NEVER_SUBNORMAL;
  const v128_t is_subnormal = wasm_u32x4_lt(least_less_one, splat32(SMALLEST_NORMAL - 1));
  return wasm_v128_any_true(wasm_v128_or(is_subnormal, wasm_i32x4_eq(most, splat32(FLOAT32_INFINITY)))) ? UNCOVERED
                                                                                                        : COVERED;
}

// For four elements.
typedef struct {
  Wide linear, constant;
} Quadratics;

INLINE Quadratics same_quadratics(const ExponentTables *tables) {
  const v128_t linear = wasm_f64x2_splat(tables->linear);
  const v128_t constant = wasm_f64x2_splat(tables->constant);
  return (Quadratics){{linear, linear}, {constant, constant}};
}

INLINE v128_t two_table_bounds(const ExponentTables *tables, const Entries *entries, size_t lane, v128_t linear,
                               v128_t constant) {
  (void)tables;
  const Wide of_step = gather_pairs(origin_of(tables->of_step), entries->steps + lane);
  const v128_t r = wasm_f64x2_mul(two_integers(entries->remainders + lane), of_step.low);
  const v128_t sum = wasm_f64x2_add(wasm_f64x2_mul(wasm_f64x2_add(r, linear), r), constant);
  return wasm_f64x2_mul(
      sum, wasm_f64x2_mul(gather_doubles(origin_of(tables->of_binade), entries->binades + lane), of_step.high));
}

// Bounds on the side nearer to zero.
INLINE Wide table_bounds(const ExponentTables *tables, const Entries *entries, Quadratics quadratics) {
  return (Wide){two_table_bounds(tables, entries, 0, quadratics.linear.low, quadratics.constant.low),
                two_table_bounds(tables, entries, 2, quadratics.linear.high, quadratics.constant.high)};
}
