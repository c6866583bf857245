// tanh and sigmoid of floats, from a table of their own values and the addition formula of tanh. x = a + r, exactly,
// where a is the nearest node. tanh r is r plus a correction so small that float32 serves for it; the rest is float64.
// Arguments are clamped to where the results stop changing, and NaN passes through, so none is unusual.
#pragma once

#include "batch.h"
#include "math/function_constants.h"
#include "simd/gather.h"

enum {
  TANH_STEPS = 128,
  TANH_NODES = 9 * TANH_STEPS + 5,
  SIGMOID_STEPS = 8,
  SIGMOID_NODES = 1024,
  SIGMOID_START = -105,
};

static double tanh_at_nodes[TANH_NODES + 1];
static double sigmoid_at_nodes[SIGMOID_NODES];

OUT_OF_LINE void fill_nodes(Function function, double *table, int count, double start, double step) {
  if (table[1] != 0) return;
  for (int i = 0; i < count; i++) table[i] = start + i * step;
  evaluate(count, table, table, function);
}

static void fill_tanh(void) { fill_nodes(TANH, tanh_at_nodes, TANH_NODES, 0, 1.0 / TANH_STEPS); }
static void fill_sigmoid(void) {
  fill_nodes(SIGMOID, sigmoid_at_nodes, SIGMOID_NODES, SIGMOID_START, 1.0 / SIGMOID_STEPS);
}

// Stores the entry of the nearest node, and returns r. The low half of a word counts the nodes; taking the lesser of
// each half clears the high one, and keeps a NaN inside the table.
INLINE v128_t locate_node(Prepared *quad, v128_t x, int start, int steps, int nodes) {
  const v128_t rounder = wasm_f32x4_splat(0x1.8p23F / (float)steps - (float)start);
  const v128_t within = wasm_f32x4_pmin(x, wasm_f32x4_splat((float)start + (float)(nodes - 1) / (float)steps));
  const v128_t counted = wasm_f32x4_add(within, rounder);
  store(quad->entries, wasm_u16x8_min(wasm_i32x4_shl(counted, 3), splat32((nodes - 1) << 3)));
  return wasm_f32x4_sub(within, wasm_f32x4_sub(counted, rounder));
}

// r plus its correction.
INLINE Wide corrected(const Prepared *quad) {
  const Wide r = promote_stored(quad->first);
  const Wide correction = promote_stored(quad->second);
  return (Wide){wasm_f64x2_add(r.low, correction.low), wasm_f64x2_add(r.high, correction.high)};
}

// tanh |x| is (T + t) / (1 + T t), with T = tanh a and t = tanh r. |t| is at most 1.01 times the result, and is within
// TANH_FIT_ERROR, relative, and three roundings of a correction under 2^-17.5 of it, which are 2^-39.9. That leaves
// 2^-42 for a correction that underflows, the table and five roundings.
#define TANH_ERROR (1.01 * TANH_FIT_ERROR + 0x1.6p-40)

INLINE v128_t prepare_tanh(Prepared *quad, v128_t x) {
  const v128_t r = locate_node(quad, without_signs(x), 0, TANH_STEPS, TANH_NODES);
  store(quad->first, r);
  store(quad->second, wasm_f32x4_mul(wasm_f32x4_mul(r, r), wasm_f32x4_mul(r, wasm_f32x4_splat(TANH_TERMS[0]))));
  return zeros();
}

INLINE v128_t two_tanh(const uint32_t *entries, v128_t t) {
  const v128_t node = gather_doubles(tanh_at_nodes, entries);
  return wasm_f64x2_div(wasm_f64x2_add(node, t), wasm_f64x2_add(wasm_f64x2_mul(node, t), wasm_f64x2_splat(1)));
}

INLINE Wide tanh_estimates(const Prepared *quad) {
  const Wide t = corrected(quad);
  return (Wide){two_tanh(quad->entries, t.low), two_tanh(quad->entries + 2, t.high)};
}

static inline void estimate_tanh(Function function, Batch *batch, size_t count, float *out, const float *x) {
  (void)function;
  first_pass(batch, count, x, prepare_tanh);
  SECOND_PASS(batch, count, out, with_signs(round_estimates(tanh_estimates(quad), TANH_ERROR), quad));
}

// sigmoid x is S (2 + t) / (2 - t + 2 S t), with S = sigmoid a and t = 2 tanh(r / 2). An error in t, which is under
// 2^-4, gives at most 1.04 times as much, relative. t is within SIGMOID_FIT_ERROR and 4.01 roundings of a correction
// under 2^-15.58, which are 2^-37.57. The denominator is within 1/32 of 2, and is raised so as to give a lower bound.
#define SIGMOID_ERROR (1.04 * (SIGMOID_FIT_ERROR + 0x1.6p-38))
#define SIGMOID_SPREAD (1 + 2.1 * SIGMOID_ERROR)

INLINE v128_t prepare_sigmoid(Prepared *quad, v128_t x) {
  const v128_t r = locate_node(quad, wasm_f32x4_pmax(x, wasm_f32x4_splat(SIGMOID_START)), SIGMOID_START, SIGMOID_STEPS,
                               SIGMOID_NODES);
  const v128_t square = wasm_f32x4_mul(r, r);
  const v128_t factor =
      wasm_f32x4_add(wasm_f32x4_mul(square, wasm_f32x4_splat(SIGMOID_TERMS[1])), wasm_f32x4_splat(SIGMOID_TERMS[0]));
  store(quad->first, r);
  store(quad->second, wasm_f32x4_mul(wasm_f32x4_mul(square, r), factor));
  return zeros();
}

INLINE v128_t two_sigmoid_bounds(const uint32_t *entries, v128_t t) {
  const v128_t node = gather_doubles(sigmoid_at_nodes, entries);
  const v128_t product = wasm_f64x2_mul(node, t);
  const v128_t raised = wasm_f64x2_splat(2 + 2.07 * SIGMOID_ERROR);
  return wasm_f64x2_div(wasm_f64x2_add(wasm_f64x2_add(node, node), product),
                        wasm_f64x2_add(wasm_f64x2_sub(raised, t), wasm_f64x2_add(product, product)));
}

INLINE Wide sigmoid_bounds(const Prepared *quad) {
  const Wide t = corrected(quad);
  return (Wide){two_sigmoid_bounds(quad->entries, t.low), two_sigmoid_bounds(quad->entries + 2, t.high)};
}

// Converting both ends makes subnormal results need no case of their own.
INLINE Rounded round_sigmoid(const Prepared *quad) {
  const Wide lower = sigmoid_bounds(quad);
  const v128_t spread = wasm_f64x2_splat(SIGMOID_SPREAD);
  const v128_t from = demote(lower);
  const v128_t to = demote((Wide){wasm_f64x2_mul(lower.low, spread), wasm_f64x2_mul(lower.high, spread)});
  return (Rounded){from, wasm_f32x4_lt(from, to)};
}

static inline void estimate_sigmoid(Function function, Batch *batch, size_t count, float *out, const float *x) {
  (void)function;
  first_pass(batch, count, x, prepare_sigmoid);
  SECOND_PASS(batch, count, out, round_sigmoid(quad));
}
