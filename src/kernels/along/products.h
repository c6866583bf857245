// Sums of products down each column: kernel(count, out, x, y, along, mode, x_repeats, y_repeats).
// The last two are the `Repeats` of along.h. The kernels may read a vector past a block.
#pragma once

#include "along.h"

// The most products that are added up before they join a column's totals.
enum { LONGEST_CHAIN = 1024 };

// The bits of `mode`. The lowest say which integers x holds, if any, and the next say so for y.
typedef enum {
  SIGNED_FACTOR = 1,
  UNSIGNED_FACTOR = 2,
  FACTOR_BITS = 2,
  // What a cast will round the result to, if it is not to stay a double.
  FOR_FLOAT32 = 16,
  FOR_HALF = 64,
} ProductMode;

// The matrices of x or y in a block. Steps are in bytes: to the next of the inner rows, and to the next set of those.
typedef struct {
  const char *first;
  int32_t step, outer_step;
  uint32_t kind;
} Factor;

// Pairs of dense vectors, each for a column of its own. If either factor has a step of 0, y has.
typedef struct {
  Factor x, y;
  int32_t count, length;
  int32_t column, column_step;
  bool is_fresh;
} Chains;

typedef void TakeChains(Along *along, const Chains *chains);

typedef struct {
  Factor x, y;
  int32_t size;
} Factors;

INLINE Factor factor_of(const Along *along, const char *first, int32_t size, uint32_t kind, uint32_t repeats) {
  const int32_t matrix_bytes = along->length * along->width * size;
  const int32_t step = repeats & SAME_INNER_ROWS ? 0 : matrix_bytes;
  const int32_t outer_step = step ? step * along->inner_rows : matrix_bytes;
  return (Factor){first, step, repeats & SAME_OUTER_ROWS ? 0 : outer_step, kind & ((1 << FACTOR_BITS) - 1)};
}

INLINE const char *matrix_of(const Along *along, const Factor *factor, int32_t row) {
  return factor->first + (ptrdiff_t)(row % along->inner_rows) * factor->step +
         (ptrdiff_t)(row / along->inner_rows) * factor->outer_step;
}

#define PRODUCT_KERNEL(dtype, element_size, take, finish)                                                      \
  void EXPORT(dot_##dtype)(size_t count, void *out, const char *x, const char *y, Along *along, uint32_t mode, \
                           uint32_t x_repeats, uint32_t y_repeats) {                                           \
    const Factors factors = {factor_of(along, x, element_size, mode, x_repeats),                               \
                             factor_of(along, y, element_size, mode >> FACTOR_BITS, y_repeats), element_size}; \
    if (count > 0) finish(out, &factors, along, mode, take);                                                   \
  }

// Adds a block's products to the totals, and returns whether the columns are now complete.
bool take_products(Along *along, const Factors *factors, TakeChains *take);
