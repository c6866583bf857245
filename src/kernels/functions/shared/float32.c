// The driver in float32: estimate, test the rounding, and retry the few left in doubt.
#include <math.h>

#include "function.h"
#include "simd/bits.h"

// Retries wait until there are this many, so that they overlap in the processor.
enum { ENOUGH_RETRIES = 32, MOST_RETRIES = ENOUGH_RETRIES + BATCH };

typedef struct {
  size_t count;
  float *places[MOST_RETRIES];
  double x[MOST_RETRIES], y[MOST_RETRIES];
} Retries;

// `estimate` is what the float64 kernel gave. Every point where rounding changes has at most 25 bits.
INLINE float settled(const Function *function, double x, double y, double estimate) {
  const float inner = (float)(estimate * (1 - EVALUATION_ERROR));
  const float outer = (float)(estimate * (1 + EVALUATION_ERROR));
  if (!(fabsf(inner) < fabsf(outer))) return inner;
  const uint64_t last_place = UINT64_C(1) << (53 - 25);
  const double point = double_of_bits((bits_of_double(estimate) + last_place / 2) & -last_place);
  const double excess = function->excess(&(Boundary){x, y, point});
  return excess == 0 ? (float)point : (excess > 0) == (point > 0) ? outer : inner;
}

OUT_OF_LINE void retry(const Function *function, Retries *retries) {
  double estimates[MOST_RETRIES];
  retries->x[retries->count] = retries->y[retries->count] = 1;
  evaluate(function, retries->count, estimates, retries->x, retries->y);
  for (size_t i = 0; i < retries->count; i++) {
    *retries->places[i] = settled(function, retries->x[i], retries->y[i], estimates[i]);
  }
  retries->count = 0;
}

INLINE void note_doubts(Retries *retries, const Batch *batch, size_t count, float *out, bool has_two) {
  for (size_t group = 0; group * 8 * QUAD < count; group++) {
    for (uint64_t doubts = batch->doubts.of_eight_quads[group]; doubts != 0; doubts &= doubts - 1) {
      const size_t bit = (size_t)__builtin_ctzll(doubts);
      const size_t quad = group * 8 + bit / 8;
      retries->places[retries->count] = out + quad * QUAD + bit % 8;
      retries->x[retries->count] = batch->quads[quad].x[bit % 8];
      retries->y[retries->count++] = has_two ? batch->quads[quad].y[bit % 8] : 0;
    }
  }
}

void round_function(const Function *function, size_t count, float *out, const float *x, const float *y) {
  if (function->fill_table) function->fill_table();
  Batch batch;
  Retries retries;
  retries.count = 0;
  for (size_t start = 0; start < count; start += BATCH) {
    const size_t length = batch_at(start, count);
    // The last group of doubts may be only half used.
    batch.doubts.of_eight_quads[(length - 1) / QUAD / 8] = 0;
    batch.y = y + start;
    function->estimate(&batch, length, out + start, x + start);
    note_doubts(&retries, &batch, length, out + start, function->of_two != NULL);
    if (retries.count >= (start + BATCH < count ? ENOUGH_RETRIES : 1)) retry(function, &retries);
  }
}
