// The functions in float32: estimate, test the rounding, and retry the few left in doubt.
#include "exp_estimate.h"
#include "log_estimate.h"
#include "tanh_estimate.h"

// Retries wait until there are this many, so that they overlap in the processor.
enum { ENOUGH_RETRIES = 32 };

typedef struct {
  size_t count;
  float *places[ENOUGH_RETRIES + BATCH];
  double values[ENOUGH_RETRIES + BATCH];
} Retries;

// `estimate` is what `evaluate` gave. Every point where rounding changes has at most 25 bits.
INLINE float settled(Function function, float x, double estimate) {
  const float inner = (float)(estimate * (1 - EVALUATION_ERROR));
  const float outer = (float)(estimate * (1 + EVALUATION_ERROR));
  if (!(fabsf(inner) < fabsf(outer))) return inner;
  const uint64_t last_place = UINT64_C(1) << (53 - 25);
  const double point = double_of_bits((bits_of_double(estimate) + last_place / 2) & -last_place);
  const double excess = excess_over(function, x, point);
  return excess == 0 ? (float)point : (excess > 0) == (point > 0) ? outer : inner;
}

// Until it is retried, each place holds its argument.
static void retry(Function function, Retries *retries) {
  retries->values[retries->count] = 1;
  evaluate(retries->count, retries->values, retries->values, function);
  for (size_t i = 0; i < retries->count; i++) {
    *retries->places[i] = settled(function, *retries->places[i], retries->values[i]);
  }
  retries->count = 0;
}

INLINE void note_doubts(Retries *retries, const Batch *batch, size_t count, float *out) {
  for (size_t group = 0; group * 8 * QUAD < count; group++) {
    for (uint64_t doubts = batch->doubts.of_eight_quads[group]; doubts != 0; doubts &= doubts - 1) {
      const size_t bit = (size_t)__builtin_ctzll(doubts);
      const size_t quad = group * 8 + bit / 8;
      float *place = out + quad * QUAD + bit % 8;
      *place = batch->quads[quad].x[bit % 8];
      retries->places[retries->count] = place;
      retries->values[retries->count++] = *place;
    }
  }
}

// expm1 has no estimate of its own. Where its result is subnormal, that is the argument.
static void estimate_in_float64(Function function, Batch *batch, size_t count, float *out, const float *x) {
  double values[BATCH];
  if (count < QUAD) return;
  for (size_t i = 0; i < count / QUAD; i++) {
    store(batch->quads[i].x, load_at(x, i));
    store_wide_at(values, i, promote(load_at(x, i)));
  }
  evaluate(count, values, values, function);
  for (size_t i = 0; i < count / QUAD; i++) {
    const Rounded four = round_estimates(load_wide_at(values, i), EVALUATION_ERROR);
    store_at(out, i, four.results);
    batch->doubts.of_quad[i] = (uint8_t)wasm_i32x4_bitmask(four.in_doubt);
  }
}

static const struct {
  // Stores `count` results, a multiple of GRANULE and at most BATCH, and notes their arguments and doubts.
  void (*estimate)(Function function, Batch *batch, size_t count, float *out, const float *x);
  // Does its work once. Computing a table takes less time than downloading it would.
  void (*fill_table)(void);
} ESTIMATORS[] = {
    [EXP] = {estimate_powers, fill_powers},       [EXP2] = {estimate_powers, fill_powers},
    [EXPM1] = {estimate_in_float64, NULL},        [TANH] = {estimate_tanh, fill_tanh},
    [SIGMOID] = {estimate_sigmoid, fill_sigmoid}, [LOG] = {estimate_logs, fill_sides},
    [LOG2] = {estimate_logs, fill_sides},         [LOG10] = {estimate_logs, fill_sides},
    [LOG1P] = {estimate_logs, fill_sides},
};

void round_function(size_t count, float *out, const float *x, Function function) {
  if (function == SQRT) {
    for (size_t i = 0; i < vectors_of(count, 32); i++) store_at(out, i, wasm_f32x4_sqrt(load_at(x, i)));
    return;
  }
  if (ESTIMATORS[function].fill_table) ESTIMATORS[function].fill_table();
  Batch batch;
  Retries retries;
  retries.count = 0;
  for (size_t start = 0; start < count; start += BATCH) {
    const size_t length = batch_at(start, count);
    // The last group of doubts may be only half used.
    batch.doubts.of_eight_quads[(length - 1) / QUAD / 8] = 0;
    ESTIMATORS[function].estimate(function, &batch, length, out + start, x + start);
    note_doubts(&retries, &batch, length, out + start);
    if (retries.count >= ENOUGH_RETRIES || start + BATCH >= count) retry(function, &retries);
  }
}

#define FLOAT32_KERNEL(name, function) \
  void EXPORT(name##_float32)(size_t count, float *out, const float *x) { round_function(count, out, x, function); }

EACH_FUNCTION(FLOAT32_KERNEL)
