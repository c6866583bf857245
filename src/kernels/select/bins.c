// Counts and totals by id. Those that take `first` and `bins` pass over the ids outside that window, and return whether
// any was inside.
#include "kernels/along/exact.h"
#include "kernels/kernel.h"

enum { BYTE_VALUES = 256, TABLES = 4 };

// Adds to 256 counts, and returns how many there are up to the last that is not 0.
uint32_t EXPORT(count_bytes)(size_t count, uint32_t *counts, const uint8_t *ids) {
  // With one table, each of a run of equal bytes would wait for the one before.
  uint32_t tables[TABLES][BYTE_VALUES];
  for (size_t i = 0; i < sizeof tables / VECTOR_BYTES; i++) store_at(tables, i, zeros());
  for (const uint8_t *end = ids + count / GRANULE * GRANULE; ids != end; ids += GRANULE) {
    UNROLLED
    for (size_t i = 0; i < GRANULE; i++) tables[i % TABLES][ids[i]]++;
  }
  for (size_t i = 0; i < count % GRANULE; i++) counts[ids[i]]++;
  uint32_t length = 0;
  for (uint32_t id = 0; id < BYTE_VALUES; id++) {
    counts[id] += tables[0][id] + tables[1][id] + tables[2][id] + tables[3][id];
    if (counts[id] != 0) length = id + 1;
  }
  return length;
}

// Without weights, a total is a count of 32 bits. With them it has 64, and wraps.
bool EXPORT(bin_integers)(size_t count, void *totals, const uint32_t *ids, const uint64_t *weights, uint32_t first,
                          uint32_t bins) {
  bool is_hit = false;
  for (size_t i = 0; i < count; i++) {
    const uint32_t bin = ids[i] - first;
    if (bin >= bins) continue;
    is_hit = true;
    if (weights)
      ((uint64_t *)totals)[bin] += weights[i];
    else
      ((uint32_t *)totals)[bin]++;
  }
  return is_hit;
}

// A total of doubles is `words` of 64 bits: the kinds of term that it has had, and then the digits of exact.h. Those
// start at `lowest`, the least exponent field among all weights, so that ordinary weights need few.
enum { NEGATIVE_ZERO = 1, OTHER_FINITE = 2, ABOVE_ALL = 4, BELOW_ALL = 8, TOP_FIELD = 2047 };

INLINE uint32_t field_of(uint64_t bits) { return (uint32_t)(bits >> 52) & TOP_FIELD; }
INLINE bool has_digits(uint64_t bits) { return bits << 1 != 0 && field_of(bits) != TOP_FIELD; }
// Subnormals have the last place of field 1.
INLINE uint32_t place_of(uint64_t bits) { return field_of(bits) + (field_of(bits) == 0); }

// Widens `range`, the least and greatest exponent field of the weights that have digits.
void EXPORT(span_exponents)(size_t count, uint32_t *range, const uint64_t *weights) {
  for (size_t i = 0; i < count; i++) {
    if (!has_digits(weights[i])) continue;
    const uint32_t place = place_of(weights[i]);
    if (place < range[0]) range[0] = place;
    if (place > range[1]) range[1] = place;
  }
}

bool EXPORT(bin_floats)(size_t count, int64_t *totals, const uint32_t *ids, const uint64_t *weights, uint32_t first,
                        uint32_t bins, uint32_t words, uint32_t lowest) {
  bool is_hit = false;
  for (size_t i = 0; i < count; i++) {
    const uint32_t bin = ids[i] - first;
    if (bin >= bins) continue;
    is_hit = true;
    int64_t *total = totals + (size_t)bin * words;
    const uint64_t bits = weights[i];
    const uint64_t fraction = bits << 12 >> 12;
    const bool is_negative = bits >> 63;
    if (has_digits(bits)) {
      const uint32_t place = place_of(bits) - lowest;
      *total |= OTHER_FINITE;
      // Another thread may have changed the weights since their range was taken.
      if (place / 32 + 5 <= words)
        add_term(total + 1, fraction | (uint64_t)(field_of(bits) != 0) << 52, place, is_negative);
    } else if (field_of(bits) == 0) {
      *total |= is_negative ? NEGATIVE_ZERO : OTHER_FINITE;
    } else {
      *total |= fraction ? ABOVE_ALL | BELOW_ALL : ABOVE_ALL << is_negative;
    }
  }
  return is_hit;
}

// Leaves the bits of `count` doubles at the start of `totals`.
void EXPORT(round_bins)(size_t count, int64_t *totals, uint32_t words, uint32_t lowest, uint32_t is_to_odd) {
  const ExactFormat format = {(int32_t)words - 1, (int32_t)lowest - 1075, is_to_odd != 0};
  for (size_t bin = 0; bin < count; bin++) {
    int64_t *total = totals + bin * words;
    double sum = *total == NEGATIVE_ZERO ? -0.0 : rounded_quotient(&format, total + 1, 1);
    if (*total & ABOVE_ALL) sum = __builtin_inf();
    if (*total & BELOW_ALL) sum = *total & ABOVE_ALL ? __builtin_nan("") : -__builtin_inf();
    totals[bin] = (int64_t)bits_of_double(sum);
  }
}
