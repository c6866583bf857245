// Presents a block of any form as pairs of dense vectors.
#include "products.h"

#include "kernels/move.h"

enum { SCRATCH_BYTES = 8192, TURNED_LENGTH = 128 };

INLINE int32_t lesser(int32_t a, int32_t b) { return a < b ? a : b; }

INLINE Factor across(Factor factor) { return (Factor){factor.first, factor.outer_step, factor.step, factor.kind}; }

// A y that stays the same is widened once, so the longer side of the rows goes innermost, and what repeats there is y.
static void take_rows(Along *along, const Factors *factors, TakeChains *take) {
  const int32_t sets = along->rows / along->inner_rows;
  const bool is_across = sets > along->inner_rows;
  const Factor given[] = {is_across ? across(factors->x) : factors->x, is_across ? across(factors->y) : factors->y};
  const bool is_swapped = given[0].step == 0;
  Chains chains = {.x = given[is_swapped],
                   .y = given[!is_swapped],
                   .count = is_across ? sets : along->inner_rows,
                   .column_step = is_across ? along->inner_rows : 1};
  const char *const x = chains.x.first;
  const char *const y = chains.y.first;
  for (ptrdiff_t set = 0; set * chains.count < along->rows; set++) {
    for (ptrdiff_t start = 0; start < along->length; start += LONGEST_CHAIN) {
      chains.x.first = x + set * chains.x.outer_step + start * factors->size;
      chains.y.first = y + set * chains.y.outer_step + start * factors->size;
      chains.length = lesser(along->length - (int32_t)start, LONGEST_CHAIN);
      chains.column = (int32_t)set * (is_across ? 1 : chains.count);
      chains.is_fresh = along->is_fresh && start == 0;
      take(along, &chains);
    }
  }
}

// Columns are turned into rows, a few at a time.
static void take_columns(Along *along, const Factors *factors, TakeChains *take, int32_t row) {
  _Alignas(VECTOR_BYTES) char turned[2][SCRATCH_BYTES + VECTOR_BYTES];
  const int32_t size = factors->size;
  const int32_t width = along->width;
  for (int32_t start = 0; start < along->length; start += TURNED_LENGTH) {
    const int32_t length = lesser(along->length - start, TURNED_LENGTH);
    const int32_t step = length * size;
    for (int32_t first = 0; first < width; first += SCRATCH_BYTES / step) {
      const int32_t count = lesser(width - first, SCRATCH_BYTES / step);
      for (int k = 0; k < 2; k++) {
        const char *from =
            matrix_of(along, k ? &factors->y : &factors->x, row) + (ptrdiff_t)(start * width + first) * size;
        move_matrix(turned[k], from, size, (Axis){length, size, width * size}, (Axis){count, step, size});
      }
      const Factor x = {turned[0], step, 0, factors->x.kind};
      const Factor y = {turned[1], step, 0, factors->y.kind};
      take(along, &(Chains){x, y, count, length, row * width + first, 1, along->is_fresh && start == 0});
    }
  }
}

bool take_products(Along *along, const Factors *factors, TakeChains *take) {
  if (along->width == 1) take_rows(along, factors, take);
  for (int32_t row = 0; along->width > 1 && row < along->rows; row++) take_columns(along, factors, take, row);
  along->is_fresh = is_last_block(along);
  return is_last_block(along);
}
