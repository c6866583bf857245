// The toolchain's powf in a loop. A step of 0 repeats an operand.
#include <math.h>
#include <stddef.h>

__attribute__((export_name("powers"))) void powers(size_t rows, size_t columns, float *out, const float *x,
                                                   size_t x_row, size_t x_column, const float *y, size_t y_row,
                                                   size_t y_column) {
  for (size_t row = 0; row < rows; row++, x += x_row, y += y_row) {
    for (size_t column = 0; column < columns; column++) *out++ = powf(x[column * x_column], y[column * y_column]);
  }
}
