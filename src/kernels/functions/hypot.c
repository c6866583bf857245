// sqrt(x^2 + y^2).
//
//   float32   The same in float64, where the squares are exact, within 2^-52.4. The last resort is exact.
//   float64   Scaled, with one Newton step, within 0.76 ULP: math/length.h.
//   hardest   Ties, such as (2^24 - 1, 2^13) in float32.
#include "math/length.h"
#include "shared/function.h"

void EXPORT(hypot_float64)(size_t count, double *out, const double *x, const double *y) {
  for (size_t i = 0; i < (count + 1) / 2; i++) store_at(out, i, careful_length(load_at(x, i), load_at(y, i)));
}

// With room to round a product.
static const double HYPOT_ERROR = 0x1p-51;

// NaN is retried, since an infinity beats it.
static void estimate_hypot(Batch *batch, size_t count, float *out, const float *x) {
  const float *y = batch->y;
  for (size_t i = 0; i < count / QUAD; i++) {
    const Wide width = promote(load_at(x, i));
    const Wide height = promote(load_at(y, i));
    const Rounded four = round_both_ends(
        (Wide){double_length(width.low, height.low), double_length(width.high, height.high)}, HYPOT_ERROR);
    store(batch->quads[i].x, load_at(x, i));
    store(batch->quads[i].y, load_at(y, i));
    store_at(out, i, four.results);
    batch->doubts.of_quad[i] = (uint8_t)wasm_i32x4_bitmask(four.in_doubt);
  }
}

// The squares are exact, and so is the difference, of two that have at most 50 bits and are within a factor of 2.01.
static double hypot_excess(const Boundary *at) {
  const double first = at->x * at->x;
  const double second = at->y * at->y;
  const double square = at->point * at->point;
  return first > second ? first - square + second : second - square + first;
}

ROUNDED_BINARY_KERNELS(hypot, .estimate = estimate_hypot, .excess = hypot_excess)
