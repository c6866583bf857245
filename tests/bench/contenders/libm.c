// The toolchain's C library in loops.
#include <math.h>
#include <stddef.h>

// A step of 0 repeats an operand.
__attribute__((export_name("powers"))) void powers(size_t rows, size_t columns, float *out, const float *x,
                                                   size_t x_row, size_t x_column, const float *y, size_t y_row,
                                                   size_t y_column) {
  for (size_t row = 0; row < rows; row++, x += x_row, y += y_row) {
    for (size_t column = 0; column < columns; column++) *out++ = powf(x[column * x_column], y[column * y_column]);
  }
}

static float sigmoidf(float x) { return 1 / (1 + expf(-x)); }

#define LOOP(name)                                                                                 \
  __attribute__((export_name(#name))) void name##_loop(size_t count, float *out, const float *x) { \
    for (size_t i = 0; i < count; i++) out[i] = name##f(x[i]);                                     \
  }

LOOP(exp)
LOOP(exp2)
LOOP(expm1)
LOOP(log)
LOOP(log2)
LOOP(log10)
LOOP(log1p)
LOOP(sqrt)
LOOP(tanh)
LOOP(sigmoid)
