// The state of kernels that work along axes: reductions, scans and their like.
//
// To them a block is `rows` matrices of `length` by `width` elements, and they work down each column. Columns that are
// longer than a block come in several, in order. Such a block has one matrix. A reduction may read a granule past
// a block.
#pragma once

#include "kernels/kernel.h"

enum {
  // Columns are taken this many at a time, so the totals past a block's last are overwritten.
  GROUP = 8,
  MOST_COLUMNS = 2048,
  // Where a narrow matrix, read as one GROUP times as wide, keeps its totals.
  SPARE_COLUMN = MOST_COLUMNS + GROUP,
  TOTALS = SPARE_COLUMN + GROUP * GROUP,
};

// The binding writes the first words.
typedef struct {
  int32_t rows, length, width;
  // How far down the whole columns this block starts, and how long they are.
  int32_t position, whole_length;
  // Whether the totals hold nothing yet. The kernel clears it.
  int32_t is_fresh;
  // How many sums an estimate left in doubt. If it is not 0 at the end, the same blocks must come again.
  int32_t doubts;
  // How many of the rows lie along the innermost of their axes. It divides `rows`.
  int32_t inner_rows;
  int32_t unused[8];

  // For each column. A float sum is `sum` + `rest`; integer sums and extremes are in `key`.
  union {
    double sum[TOTALS];
    int64_t key[TOTALS];
    int32_t short_key[TOTALS];
  };
  double rest[TOTALS];
  // The sum of the terms' magnitudes.
  double weight[TOTALS];
  union {
    // The least of the magnitudes' bits less 1, or of their high words, so that a zero counts as the greatest.
    uint32_t least[TOTALS];
    int32_t index[TOTALS];
    int32_t is_in_doubt[TOTALS];
  };
} Along;

// What a reduction is to do, as bits.
typedef enum {
  OF_COMPLEX = 1,
  MEAN = 2,
  OF_FLOATS = 4,
  OF_UNSIGNED = 8,
  GREATEST = 16,
  INDEX = 32,
  // The terms of a float sum are the elements' squares, each rounded as by `mul`.
  OF_SQUARES = 128,
} Mode;

// For a kernel that takes a broadcast input without its repeats: the rows for which that input has one matrix in all.
typedef enum { SAME_INNER_ROWS = 1, SAME_OUTER_ROWS = 2 } Repeats;

// Some columns of a matrix. The elements of a row are next to each other.
typedef struct {
  const char *x;
  int32_t length, width, row_bytes;
  // The index of the first row, and the step to the next.
  int32_t first_index, index_step;
  // Where the first column's totals are, and whether they hold nothing yet.
  int32_t column;
  bool is_fresh;
} Columns;

typedef struct {
  int32_t size;
  // Adds at least one row to the totals.
  void (*take)(Along *along, uint32_t mode, const Columns *columns);
  // Adds one column's totals to another's. The source's indices count from `shift`.
  void (*merge)(Along *along, int32_t column, const Along *source, int32_t source_column, int32_t shift);
} Reducer;

INLINE int32_t width_of(const Along *along, uint32_t mode) { return along->width * (mode & OF_COMPLEX ? 2 : 1); }
INLINE int32_t columns_of(const Along *along, uint32_t mode) { return along->rows * width_of(along, mode); }
INLINE bool is_last_block(const Along *along) { return along->position + along->length == along->whole_length; }

// Adds a block to the totals. Where `x` is null, it adds those of `other`, which is another thread's, instead.
// Returns whether the columns are now complete.
bool accumulate(const Reducer *reducer, Along *along, uint32_t mode, const char *x, const Along *other);
