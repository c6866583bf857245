// floor and ceil. Rounding to the nearest is a step of casts.
#include "kernel.h"

UNARY_KERNEL(floor_float32, 32, wasm_f32x4_floor)
UNARY_KERNEL(floor_float64, 64, wasm_f64x2_floor)
UNARY_KERNEL(ceil_float32, 32, wasm_f32x4_ceil)
UNARY_KERNEL(ceil_float64, 64, wasm_f64x2_ceil)
