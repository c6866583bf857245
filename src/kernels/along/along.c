// Presents a block of any form to a reducer as columns, enough of them side by side to fill its vectors.
#include "along.h"

#include "kernels/move.h"

enum {
  // From this length on, a narrow matrix is read as a wider one, and the totals are merged.
  LONG_COLUMN = 96,
  SCRATCH_BYTES = 8192,
};

// Rows too short for that are turned into columns.
static void take_turned(const Reducer *reducer, Along *along, uint32_t mode, const char *x) {
  _Alignas(VECTOR_BYTES) char turned[SCRATCH_BYTES];
  const int32_t size = reducer->size;
  const int32_t row_bytes = along->length * size;
  const int32_t most = SCRATCH_BYTES / row_bytes / GROUP * GROUP;
  for (int32_t row = 0; row < along->rows; row += most, x += (ptrdiff_t)most * row_bytes) {
    const int32_t rows = along->rows - row < most ? along->rows - row : most;
    move_matrix(turned, x, size, (Axis){rows, size, row_bytes}, (Axis){along->length, most * size, size});
    reducer->take(along, mode, &(Columns){turned, along->length, rows, most * size, 0, 1, row, true});
  }
}

static void take_matrix(const Reducer *reducer, Along *along, uint32_t mode, Columns matrix) {
  if (matrix.width >= GROUP || matrix.length < LONG_COLUMN) {
    reducer->take(along, mode, &matrix);
    return;
  }
  const int32_t wide_rows = (matrix.length - 1) / GROUP;
  reducer->take(along, mode,
                &(Columns){matrix.x, wide_rows, GROUP * matrix.width, GROUP * matrix.row_bytes, matrix.first_index,
                           GROUP, SPARE_COLUMN, true});
  matrix.x += (ptrdiff_t)wide_rows * GROUP * matrix.row_bytes;
  matrix.first_index += wide_rows * GROUP;
  matrix.length -= wide_rows * GROUP;
  reducer->take(along, mode, &matrix);
  for (int32_t shift = 0, spare = SPARE_COLUMN; shift < GROUP; shift++) {
    for (int32_t i = 0; i < matrix.width; i++) reducer->merge(along, matrix.column + i, along, spare++, shift);
  }
}

bool accumulate(const Reducer *reducer, Along *along, uint32_t mode, const char *x, const Along *other) {
  const int32_t width = width_of(along, mode);
  const int32_t row_bytes = width * reducer->size;
  if (!x) {
    for (int32_t column = 0; column < width; column++) reducer->merge(along, column, other, column, 0);
    return false;
  }
  if (width == 1 && along->rows > 1 && along->length < LONG_COLUMN) {
    take_turned(reducer, along, mode, x);
  } else {
    for (int32_t row = 0; row < along->rows; row++, x += (ptrdiff_t)along->length * row_bytes) {
      take_matrix(reducer, along, mode,
                  (Columns){x, along->length, width, row_bytes, along->position, 1, row * width, along->is_fresh});
    }
  }
  along->is_fresh = is_last_block(along);
  return is_last_block(along);
}

// Repeats one element for each column all the way down it.
void EXPORT(spread)(size_t count, char *out, const char *x, const Along *along, int32_t size) {
  if (count == 0) return;
  const int32_t row_bytes = along->width * size;
  const int32_t matrix_bytes = along->length * row_bytes;
  if (along->width == 1) {
    move_matrix(out, x, size, (Axis){along->length, size, 0}, (Axis){along->rows, matrix_bytes, size});
    return;
  }
  for (int32_t row = 0; row < along->rows; row++, out += matrix_bytes, x += row_bytes) {
    move_matrix(out, x, size, (Axis){along->width, size, size}, (Axis){along->length, row_bytes, 0});
  }
}
