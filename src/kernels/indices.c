// From a caller's indices to the offsets of what they pick. These stop at `count`, since padding may hold any index.
#include "kernel.h"

// Each check_indices kernel counts indices from 0 up, and returns how many come before the first that is out of range.
// `wrap` is what a negative one needs added: the length, or 0 for an unsigned dtype, which then is out of range.
#define CHECK_FROM(first, Unsigned)                                          \
  for (size_t i = first; i < count; i++) {                                   \
    const Unsigned index = (Unsigned)x[i] + ((int64_t)x[i] < 0 ? wrap : 0U); \
    if (index >= length) return i;                                           \
    out[i] = (uint32_t)index;                                                \
  }                                                                          \
  return count;

size_t EXPORT(check_indices_8)(size_t count, uint32_t *out, const uint8_t *x, uint32_t length, uint32_t wrap) {
  v128_t most = zeros();
  for (size_t i = 0; i < count / 16; i++) {
    most = wasm_u8x16_max(most, load_at(x, i));
    const Wide halves = interleave8(load_at(x, i), zeros());
    store_wide_at(out, 2 * i, interleave16(halves.low, zeros()));
    store_wide_at(out, 2 * i + 1, interleave16(halves.high, zeros()));
  }
  const bool are_good = length > UINT8_MAX || wasm_i8x16_all_true(wasm_u8x16_lt(most, wasm_u8x16_splat(length)));
  CHECK_FROM(are_good ? count / 16 * 16 : 0, uint32_t)
}

size_t EXPORT(check_indices_32)(size_t count, uint32_t *out, const int32_t *x, uint32_t length, uint32_t wrap) {
  v128_t most = zeros();
  for (size_t i = 0; i < count / 4; i++) {
    const v128_t given = load_at(x, i);
    const v128_t indices = wasm_i32x4_add(given, wasm_v128_and(wasm_i32x4_shr(given, 31), splat32(wrap)));
    most = wasm_u32x4_max(most, indices);
    store_at(out, i, indices);
  }
  CHECK_FROM(wasm_i32x4_all_true(wasm_u32x4_lt(most, splat32(length))) ? count / 4 * 4 : 0, uint32_t)
}

size_t EXPORT(check_indices_64)(size_t count, uint32_t *out, const int64_t *x, uint32_t length,
                                uint32_t wrap){CHECK_FROM(0, uint64_t)}

// For plain numbers, which must be whole too.
size_t EXPORT(check_indices_float64)(size_t count, uint32_t *out, const double *x, uint32_t length, uint32_t wrap) {
  for (size_t i = 0; i < count; i++) {
    if (!(x[i] >= -(double)wrap && x[i] < length && x[i] == (int32_t)x[i])) return i;
    out[i] = (uint32_t)(int32_t)x[i] + (x[i] < 0 ? wrap : 0);
  }
  return count;
}

typedef struct {
  double length, stride;
} Step;

// Doubles, since a view may reach over more elements than 32 bits count.
typedef struct {
  // Results: the least and the greatest offset.
  double low, high;
  double origin;
  // Innermost first: at least one axis that the pieces walk through, and then at least one that an index counts
  // through.
  Step axes[];
} Places;

// Gives the low 32 bits of the offsets of `count` pieces, from the one at `position` on. An index serves for `repeats`
// pieces in a row, which then are whole turns of the innermost axes.
void EXPORT(locate)(size_t count, uint32_t *out, const uint32_t *indices, Places *places, uint32_t walked,
                    uint32_t counted, uint32_t position, uint32_t repeats) {
  // An axis of a tensor is walked or counted through, and each kind may have one more that stands in for none.
  enum { MOST_AXES = 2 * 32 + 2 };
  struct {
    uint32_t length, place;
    int64_t stride;
  } axes[MOST_AXES] = {};
  int64_t base = (int64_t)places->origin;
  for (uint32_t k = 0, rest = position; k < walked + counted; k++) {
    const uint32_t length = (uint32_t)places->axes[k].length;
    axes[k].length = length;
    axes[k].stride = (int64_t)places->axes[k].stride;
    axes[k].place = k < walked ? rest % length : 0;
    base += axes[k].place * axes[k].stride;
    rest /= length;
  }
  const uint32_t last = walked + counted - 1;
  const int64_t step = axes[0].stride;
  const int64_t index_step = (int64_t)places->axes[last].stride;
  const size_t advance = repeats == 1;
  int64_t low = INT64_MAX;
  int64_t high = 0;
  for (uint32_t served = position % repeats; count > 0;) {
    const uint32_t left = axes[0].length - axes[0].place;
    const uint32_t run = left < count ? left : count;
    for (const uint32_t *end = out + run; out != end; indices += advance, base += step) {
      uint32_t index = *indices;
      int64_t offset = base;
      for (uint32_t k = walked; k < last; index /= axes[k++].length) offset += index % axes[k].length * axes[k].stride;
      offset += index * index_step;
      low = offset < low ? offset : low;
      high = offset > high ? offset : high;
      *out++ = (uint32_t)offset;
    }
    count -= run;
    served += run;
    if (!advance && served == repeats) {
      served = 0;
      indices++;
    }
    axes[0].place += run;
    for (uint32_t k = 0; k + 1 < walked && axes[k].place == axes[k].length; k++) {
      base += axes[k + 1].stride - axes[k].length * axes[k].stride;
      axes[k].place = 0;
      axes[k + 1].place++;
    }
  }
  places->low = (double)low;
  places->high = (double)high;
}
