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

#define LOOPS(name, ...)                                                                                         \
  __attribute__((export_name(#name))) void name##_loop(size_t count, float *out, const float *x,                 \
                                                       __attribute__((unused)) const float *y) {                 \
    for (size_t i = 0; i < count; i++) out[i] = name##f(__VA_ARGS__);                                            \
  }                                                                                                              \
  __attribute__((export_name(#name "_float64"))) void name##_doubles(size_t count, double *out, const double *x, \
                                                                     __attribute__((unused)) const double *y) {  \
    for (size_t i = 0; i < count; i++) out[i] = name(__VA_ARGS__);                                               \
  }

LOOPS(sin, x[i])
LOOPS(cos, x[i])
LOOPS(tan, x[i])
LOOPS(asin, x[i])
LOOPS(acos, x[i])
LOOPS(atan, x[i])
LOOPS(erf, x[i])
LOOPS(atan2, x[i], y[i])
LOOPS(hypot, x[i], y[i])
