// A float32 function is estimated in batches, by two short passes: one finds the table entries, and one uses them and
// tests the rounding.
#pragma once

#include "kernels/kernel.h"

enum { BATCH = 256, QUAD = 4 };

// What the first pass hands on, for four elements.
typedef struct {
  // The arguments, which a call in place overwrites before they are retried.
  _Alignas(VECTOR_BYTES) float x[QUAD];
  // The second arguments, of a function that has them.
  float y[QUAD];
  // Byte offsets into a table.
  uint32_t entries[QUAD];
  uint32_t first[QUAD], second[QUAD];
} Prepared;

typedef struct {
  Prepared quads[BATCH / QUAD];
  // For each four elements, a bit for each whose rounding is in doubt.
  union {
    uint8_t of_quad[BATCH / QUAD];
    uint64_t of_eight_quads[BATCH / QUAD / 8];
  } doubts;
  // Where an estimate finds the second arguments.
  const float *y;
} Batch;

INLINE size_t batch_at(size_t start, size_t count) {
  return padded(count) - start < BATCH ? padded(count) - start : BATCH;
}

// How many quads one turn of a pass takes.
enum { TURN = 2 };

// Returns the greatest of what `prepare` returns, as unsigned integers, by which a caller finds unusual arguments.
INLINE v128_t first_pass(Batch *batch, size_t count, const float *x, v128_t (*prepare)(Prepared *quad, v128_t x)) {
  v128_t most = zeros();
  for (Prepared *quad = batch->quads; quad != batch->quads + count / QUAD; quad += TURN, x += (size_t)TURN * QUAD) {
    UNROLLED
    for (size_t i = 0; i < TURN; i++) {
      const v128_t values = load_at(x, i);
      store(quad[i].x, values);
      most = wasm_u32x4_max(most, prepare(quad + i, values));
    }
  }
  return most;
}

typedef struct {
  v128_t results, in_doubt;
} Rounded;

// `rounded` is an expression in `quad`.
#define SECOND_PASS(batch, count, out, rounded)                                                                \
  do {                                                                                                         \
    uint8_t *doubts = (batch)->doubts.of_quad;                                                                 \
    const Prepared *quads = (batch)->quads;                                                                    \
    for (float *to = (out); to != (out) + (count); to += (size_t)TURN * QUAD, quads += TURN, doubts += TURN) { \
      UNROLLED                                                                                                 \
      for (size_t i = 0; i < TURN; i++) {                                                                      \
        const Prepared *quad = quads + i;                                                                      \
        const Rounded four = (rounded);                                                                        \
        store_at(to, i, four.results);                                                                         \
        doubts[i] = (uint8_t)wasm_i32x4_bitmask(four.in_doubt);                                                \
      }                                                                                                        \
    }                                                                                                          \
  } while (false)

INLINE Wide promote_stored(const void *floats) {
  return (Wide){wasm_f64x2_promote_low_f32x4(load_low(floats)),
                wasm_f64x2_promote_low_f32x4(load_low((const float *)floats + 2))};
}

// Each estimate is within `error`, relative, and is in doubt if that reaches a midpoint of two normal floats. The 29
// bits that float32 drops are 2^28 at a midpoint, and the error is at most error * 2^53 of their units. Moved to the
// top of a word, the doubtful ones are made the greatest.
INLINE Rounded round_estimates(Wide estimates, double error) {
  const uint32_t reach = ((uint32_t)(error * 0x1p53) + 1) << 3;
  const v128_t dropped = wasm_i32x4_shl(even_words(estimates.low, estimates.high), 3);
  return (Rounded){demote(estimates),
                   wasm_i32x4_gt(wasm_i32x4_sub(dropped, splat32(reach)), opaque(splat32(INT32_MAX - 2 * reach)))};
}

// The same test for results that may be subnormal. NaN is in doubt.
INLINE Rounded round_both_ends(Wide estimates, double error) {
  const v128_t down = wasm_f64x2_splat(1 - error);
  const v128_t up = wasm_f64x2_splat(1 + error);
  const v128_t from = demote((Wide){wasm_f64x2_mul(estimates.low, down), wasm_f64x2_mul(estimates.high, down)});
  const v128_t to = demote((Wide){wasm_f64x2_mul(estimates.low, up), wasm_f64x2_mul(estimates.high, up)});
  return (Rounded){from, wasm_f32x4_ne(from, to)};
}

// For the functions that are x near 0. They keep the sign of a zero, and a subnormal is too far from a midpoint to
// matter.
INLINE Rounded with_signs(Rounded rounded, const Prepared *quad) {
  return (Rounded){wasm_v128_or(rounded.results, wasm_v128_and(load(quad->x), wasm_f32x4_splat(-0.0F))),
                   rounded.in_doubt};
}
