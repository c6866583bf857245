// Tables of a function's values at evenly spaced nodes. x = a + r, exactly, where a is the nearest node.
#pragma once

#include "function.h"
#include "simd/gather.h"

// Stores the entry of the nearest node, and returns r. x is clamped to the last node, and NaN passes through. The low
// half of a word counts the nodes; taking the lesser of each half clears the high one, and keeps any x inside the
// table.
INLINE v128_t locate_node(Prepared *quad, v128_t x, int start, int steps, int nodes, size_t entry_size) {
  const int shift = __builtin_ctz(entry_size);
  const v128_t rounder = wasm_f32x4_splat(0x1.8p23F / (float)steps - (float)start);
  const v128_t within = wasm_f32x4_pmin(x, wasm_f32x4_splat((float)start + (float)(nodes - 1) / (float)steps));
  const v128_t counted = wasm_f32x4_add(within, rounder);
  store(quad->entries, wasm_u16x8_min(wasm_i32x4_shl(counted, shift), splat32((nodes - 1) << shift)));
  return wasm_f32x4_sub(within, wasm_f32x4_sub(counted, rounder));
}

// r plus its correction.
INLINE Wide corrected(const Prepared *quad) {
  const Wide r = promote_stored(quad->first);
  const Wide correction = promote_stored(quad->second);
  return (Wide){wasm_f64x2_add(r.low, correction.low), wasm_f64x2_add(r.high, correction.high)};
}

// The table has room for an even count.
void fill_nodes(void (*kernel)(size_t, double *, const double *), double *table, int count, double start, double step);

// e^a, from where sigmoid is subnormal to where expm1 overflows.
enum { EXP_STEPS = 32, EXP_START = -88, EXP_NODES = (89 - EXP_START) * EXP_STEPS + 1 };
extern double exp_at_nodes[EXP_NODES + 1];
void fill_exp_nodes(void);
