// float32 pow with one exponent for all elements.
#include "exponent_tables.h"
#include "rounding.h"

INLINE v128_t ones(v128_t x) { return (void)x, splat32(ONE); }
INLINE v128_t itself(v128_t x) { return x; }

// One IEEE operation, so correctly rounded.
INLINE v128_t square(v128_t x) { return wasm_f32x4_mul(x, x); }
INLINE v128_t reciprocal(v128_t x) { return wasm_f32x4_div(wasm_f32x4_splat(1), x); }

// Unlike sqrt, pow takes -0 and -infinity as their magnitudes.
INLINE v128_t radicand(v128_t x) {
  const v128_t is_lowest = wasm_i32x4_eq(x, wasm_f32x4_splat(-INFINITY));
  return wasm_f32x4_add(wasm_v128_xor(x, wasm_i32x4_shl(is_lowest, 31)), zeros());
}
INLINE v128_t square_root(v128_t x) { return wasm_f32x4_sqrt(radicand(x)); }

// These round in float64 and again to float32. That never changes a result: `make verify` tries every base.
#define THROUGH_FLOAT64(name, argument, expression)                                         \
  INLINE v128_t name##_of_doubles(v128_t x) { return expression; }                          \
  INLINE v128_t name(v128_t x) {                                                            \
    const Wide doubles = promote(argument);                                                 \
    return demote((Wide){name##_of_doubles(doubles.low), name##_of_doubles(doubles.high)}); \
  }

THROUGH_FLOAT64(cube, x, wasm_f64x2_mul(wasm_f64x2_mul(x, x), x))
THROUGH_FLOAT64(reciprocal_square, x, wasm_f64x2_div(wasm_f64x2_splat(1), wasm_f64x2_mul(x, x)))
THROUGH_FLOAT64(fourth_power, x, wasm_f64x2_mul(wasm_f64x2_mul(x, x), wasm_f64x2_mul(x, x)))
THROUGH_FLOAT64(reciprocal_root, radicand(x), wasm_f64x2_div(wasm_f64x2_splat(1), wasm_f64x2_sqrt(x)))

INLINE bool map(v128_t (*function)(v128_t), size_t count, float *out, const float *x) {
  for (size_t i = 0; i < vectors_of(count, 32); i++) store_at(out, i, function(load_at(x, i)));
  return true;
}

bool direct_powers(size_t count, float *out, const float *x, float y) {
  if (y == 0) return map(ones, count, out, x);
  if (y == 1) return map(itself, count, out, x);
  if (y == 2) return map(square, count, out, x);
  if (y == 3) return map(cube, count, out, x);
  if (y == 4) return map(fourth_power, count, out, x);
  if (y == 0.5F) return map(square_root, count, out, x);
  if (y == -0.5F) return map(reciprocal_root, count, out, x);
  if (y == -1) return map(reciprocal, count, out, x);
  if (y == -2) return map(reciprocal_square, count, out, x);
  return false;
}

// Whether pows is bound by memory for this exponent, and so needs neither tables nor threads. A square root and a
// division in float64 take longer than the tables do.
bool EXPORT(is_direct_exponent)(float y) { return y != -0.5F && direct_powers(0, NULL, NULL, y); }

// Returns the size of the tables.
size_t EXPORT(fill_exponent_tables)(ExponentTables *tables, float y) {
  tables->exponent = y;
  tables->window_margin = 0;
  tables->spread = suits_tables(y) ? spread_of(table_error(y)) : 0;
  if (tables->spread != 0) fill_tables(tables, y);
  return sizeof *tables;
}

INLINE bool tabled_powers_as(bool is_by_element, const TableUse *use, size_t count, float *out, const float *x,
                             const float *y) {
  const ExponentTables *tables = use->tables;
  Entries located[CHUNK / LANES];
  const Coverage coverage = locate_entries(use, is_by_element ? use->distances : NULL, count, located, x);
  if (coverage == UNCOVERED) return false;
  const Quadratics same = same_quadratics(tables);
  if (coverage == NEVER_SUBNORMAL && use->spread < MOST_QUICK_SPREAD) {
    v128_t least = zeros();
    const Entries *entries = located;
    const double *linear = use->linear;
    const double *constant = use->constant;
    for (float *powers = out; powers != out + count; powers += GRANULE, entries += QUADS_PER_GRANULE) {
      EACH_QUAD(i) {
        const Quadratics own = is_by_element ? (Quadratics){load_wide_at(linear, i), load_wide_at(constant, i)} : same;
        least = least_clearance(least, powers + i * LANES, table_bounds(tables, entries + i, own));
      }
      if (is_by_element) linear += GRANULE, constant += GRANULE;
    }
    if (is_clear(least, use->spread)) return true;
  }
  const v128_t spread = wasm_f64x2_splat(use->spread);
  Certainty certainty;
  for (size_t i = 0; i < count / LANES; i++) {
    const Quadratics own =
        is_by_element ? (Quadratics){load_wide_at(use->linear, i), load_wide_at(use->constant, i)} : same;
    certainty.of_quad[i] = round_bounds(out + i * LANES, table_bounds(tables, located + i, own), spread);
  }
  settle_doubts(FLOAT32, &certainty, count, out, x, y);
  return true;
}

bool tabled_powers(const TableUse *use, size_t count, float *out, const float *x, const float *y) {
  return use->distances ? tabled_powers_as(true, use, count, out, x, y)
                        : tabled_powers_as(false, use, count, out, x, y);
}
