// The square root.
//
//   float32   One instruction, which rounds correctly. Only the ties of halves need the driver.
//   float64   One instruction.
//   hardest   0x1.fffffep-125, whose float32 result is 2^-51.0 from a tie.
#include "shared/function.h"

FLOAT64_KERNEL(sqrt, wasm_f64x2_sqrt)
UNARY_KERNEL(sqrt_float32, 32, wasm_f32x4_sqrt)

static void estimate_sqrt(Batch *batch, size_t count, float *out, const float *x) {
  for (size_t i = 0; i < count / QUAD; i++) {
    store_at(out, i, wasm_f32x4_sqrt(load_at(x, i)));
    batch->doubts.of_quad[i] = 0;
  }
}

static double sqrt_excess(const Boundary *at) { return at->x - at->point * at->point; }

void EXPORT(sqrt_for_halves)(size_t count, float *out, const float *x) {
  static const Function function = {.of_one = sqrt_float64, .estimate = estimate_sqrt, .excess = sqrt_excess};
  round_for_halves(&function, count, out, x, x);
}
