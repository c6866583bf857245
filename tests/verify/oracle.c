// A Node addon that judges results by MPFR. The C library's double arithmetic first accepts those that are far inside
// their rounding interval. It shares no code with the package.
#include <math.h>
#include <mpfr.h>
#include <node_api.h>
#include <stdbool.h>
#include <string.h>

#include "operation.h"

typedef enum { FLOAT32, FLOAT16, BFLOAT16 } Format;

static const int PRECISION[] = {24, 11, 8};
static const int TOP_BINADE[] = {127, 15, 127};
static const uint32_t INFINITE[] = {0x7F800000, 0x7C00, 0x7F80};

typedef struct {
  Format format;
  const void *data;
  size_t length;
} Array;

// One element stands for all.
static uint32_t bits_at(Array array, size_t i) {
  const size_t at = array.length == 1 ? 0 : i;
  return array.format == FLOAT32 ? ((const uint32_t *)array.data)[at] : ((const uint16_t *)array.data)[at];
}

static void read_bits(uint32_t *restrict bits, Array array, size_t i) {
  if (array.length == 1) {
    for (size_t k = 0; k < BLOCK; k++) bits[k] = bits_at(array, 0);
  } else if (array.format == FLOAT32) {
    memcpy(bits, (const uint32_t *)array.data + i, BLOCK * sizeof *bits);
  } else {
    for (size_t k = 0; k < BLOCK; k++) bits[k] = ((const uint16_t *)array.data)[i + k];
  }
}

static uint32_t sign_bit(Format format) { return format == FLOAT32 ? 1U << 31 : 1U << 15; }

// Infinity counts as the next power of two, which is how rounding treats it.
static double magnitude_of(Format format, uint32_t bits) {
  const int fraction_bits = PRECISION[format] - 1;
  const uint32_t field = bits >> fraction_bits;
  const uint32_t binade = field > 0 ? field : 1;
  const uint64_t place_bits = (uint64_t)((int)binade - TOP_BINADE[format] - fraction_bits + 1023) << 52;
  double place = 0;
  memcpy(&place, &place_bits, sizeof place);
  return place * (bits - ((binade - 1) << fraction_bits));
}

static double value_of(Format format, uint32_t bits) {
  const uint32_t rest = bits & (sign_bit(format) - 1);
  if (rest > INFINITE[format]) return NAN;
  const double magnitude = rest == INFINITE[format] ? INFINITY : magnitude_of(format, rest);
  return rest == bits ? magnitude : -magnitude;
}

// Without branches, so that a loop of these is vectorized.
static inline bool surely_rounds_to(double estimate, Format format, uint32_t bits) {
  const uint32_t infinite = INFINITE[format];
  const uint32_t rest = bits & (sign_bit(format) - 1);
  const double middle = magnitude_of(format, rest);
  const double twice = 2 * fabs(estimate);
  const bool has_sign = (copysign(1, estimate) < 0) == (rest != bits);
  const bool is_above = (rest == 0) | (twice > (magnitude_of(format, rest - 1) + middle) * (1 + 0x1p-45));
  const bool is_below = (rest == infinite) | (twice < (middle + magnitude_of(format, rest + 1)) * (1 - 0x1p-45));
  return ((estimate != estimate) & (rest > infinite)) |
         ((estimate == estimate) & (rest <= infinite) & has_sign & is_above & is_below);
}

// Within 2^-50. The shortcuts only save time.
static double estimate_power(double x, double y) {
  if (x == 0 || !isfinite(x) || !isfinite(y)) return pow(x, y);
  if (x < 0 && y != floor(y)) return NAN;
  const double size = fabs(y);
  const double power = size == 1 ? x : size == 2 ? x * x : size == 3 ? x * x * x : size == 0.5 ? sqrt(x) : pow(x, size);
  return y < 0 ? 1 / power : power;
}

static double sigmoid(double x) { return x < 0 ? exp(x) / (1 + exp(x)) : 1 / (1 + exp(-x)); }

// MPFR has no sigmoid. 400 bits keep the least float32 argument from vanishing beside 1/2, and go 250 bits beyond.
static int mpfr_sigmoid(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t rounding) {
  MPFR_DECL_INIT(sum, 400);
  mpfr_neg(sum, x, MPFR_RNDN);
  mpfr_exp(sum, sum, MPFR_RNDN);
  mpfr_add_ui(sum, sum, 1, MPFR_RNDN);
  return mpfr_ui_div(result, 1, sum, rounding);
}

static const struct {
  double (*estimate)(double);
  int (*exact)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);
} FUNCTIONS[] = {
    [EXP] = {exp, mpfr_exp},       [EXP2] = {exp2, mpfr_exp2},
    [EXPM1] = {expm1, mpfr_expm1}, [LOG] = {log, mpfr_log},
    [LOG2] = {log2, mpfr_log2},    [LOG10] = {log10, mpfr_log10},
    [LOG1P] = {log1p, mpfr_log1p}, [SQRT] = {sqrt, mpfr_sqrt},
    [TANH] = {tanh, mpfr_tanh},    [SIGMOID] = {sigmoid, mpfr_sigmoid},
    [ASIN] = {asin, mpfr_asin},    [ACOS] = {acos, mpfr_acos},
    [ATAN] = {atan, mpfr_atan},    [ERF] = {erf, mpfr_erf},
    [SIN] = {sin, mpfr_sin},       [COS] = {cos, mpfr_cos},
    [TAN] = {tan, mpfr_tan},
};

// A function of one number ignores y, here and below.
static double estimate_of(Operation operation, double x, double y) {
  if (operation >= EXP) return FUNCTIONS[operation].estimate(x);
  if (operation == ATAN2) return atan2(x, y);
  return operation == POW ? estimate_power(x, y) : operation == MUL ? x * y : hypot(x, y);
}

// Returns MPFR's direction of rounding.
static int compute(Operation operation, mpfr_ptr result, double x, double y) {
  MPFR_DECL_INIT(a, 53);
  MPFR_DECL_INIT(b, 53);
  mpfr_set_d(a, x, MPFR_RNDN);
  mpfr_set_d(b, y, MPFR_RNDN);
  if (operation >= EXP) return FUNCTIONS[operation].exact(result, a, MPFR_RNDN);
  if (operation == ATAN2) return mpfr_atan2(result, a, b, MPFR_RNDN);
  return (operation == POW ? mpfr_pow : operation == MUL ? mpfr_mul : mpfr_hypot)(result, a, b, MPFR_RNDN);
}

static double correctly_rounded(Operation operation, Format format, double x, double y) {
  mpfr_t result;
  mpfr_init2(result, PRECISION[format]);
  int direction = compute(operation, result, x, y);

  const mpfr_exp_t least = mpfr_get_emin();
  const mpfr_exp_t most = mpfr_get_emax();
  mpfr_set_emin(3 - TOP_BINADE[format] - PRECISION[format]);
  mpfr_set_emax(TOP_BINADE[format] + 1);
  direction = mpfr_check_range(result, direction, MPFR_RNDN);
  mpfr_subnormalize(result, direction, MPFR_RNDN);
  mpfr_set_emin(least);
  mpfr_set_emax(most);
  const double rounded = mpfr_get_d(result, MPFR_RNDN);
  mpfr_clear(result);
  return rounded;
}

static Array read_array(napi_env env, napi_value format, napi_value typed_array) {
  uint32_t code = 0;
  void *data = NULL;
  size_t length = 0;
  napi_get_value_uint32(env, format, &code);
  napi_get_typedarray_info(env, typed_array, NULL, &length, &data, NULL, NULL);
  return (Array){(Format)code, data, length};
}

static napi_value number(napi_env env, double value) {
  napi_value result = NULL;
  napi_create_double(env, value, &result);
  return result;
}

static bool are_consecutive_floats(Array xs) {
  if (xs.format != FLOAT32 || xs.length == 0) return false;
  const uint32_t *bits = xs.data;
  uint32_t differences = (bits[0] ^ bits[xs.length - 1]) & sign_bit(FLOAT32);
  for (uint32_t i = 0; i < xs.length; i++) differences |= bits[i] ^ (bits[0] + i);
  return differences == 0;
}

// BLOCK values from i on. An infinity counts as the next power of two, and NaN as more.
static void read_block(double *restrict values, Array array, size_t i) {
  uint32_t bits[BLOCK];
  read_bits(bits, array, i);
  const uint32_t sign = sign_bit(array.format);
  for (size_t k = 0; k < BLOCK; k++)
    values[k] = magnitude_of(array.format, bits[k] & (sign - 1)) * (bits[k] & sign ? -1 : 1);
}

// Where an argument is 0 or not finite, it is replaced by 1, and the result is not sure.
static void read_arguments(float *restrict arguments, uint32_t *restrict are_sure, Array array, size_t i) {
  double values[BLOCK];
  read_block(values, array, i);
  const double infinite = magnitude_of(array.format, INFINITE[array.format]);
  for (size_t k = 0; k < BLOCK; k++) {
    const bool is_usual = (values[k] != 0) & (fabs(values[k]) < infinite);
    arguments[k] = (float)(is_usual ? values[k] : 1);
    are_sure[k] &= is_usual;
  }
}

// Marks those of BLOCK results from i on that are far inside their rounding intervals.
static void mark_sure(uint32_t *restrict are_sure, Operation operation, Array xs, Array ys, Array results, size_t i) {
  float x[BLOCK];
  float y[BLOCK];
  double estimates[BLOCK];
  uint32_t bits[BLOCK];
  for (size_t k = 0; k < BLOCK; k++) are_sure[k] = true;
  read_arguments(x, are_sure, xs, i);
  if (operation < EXP) read_arguments(y, are_sure, ys, i);
  estimate_block(operation, estimates, x, operation < EXP ? y : x);
  for (size_t k = 0; operation == POW && k < BLOCK; k++) {
    const double sign = floorf(y[k]) != y[k] ? NAN : floorf(y[k] / 2) != y[k] / 2 ? -1 : 1;
    estimates[k] *= x[k] < 0 ? sign : 1;
  }
  read_bits(bits, results, i);
  for (size_t k = 0; k < BLOCK; k++) are_sure[k] &= surely_rounds_to(estimates[k], results.format, bits[k]);
}

static bool is_constant_block(Array results, size_t i) {
  const size_t size = results.format == FLOAT32 ? 4 : 2;
  const char *bytes = (const char *)results.data + i * size;
  return memcmp(bytes, bytes + size, (BLOCK - 1) * size) == 0;
}

// The same for a whole block of consecutive floats with float32 results, which needs no decoding.
static bool is_sure_block(Operation operation, const float *x, const float *got) {
  if (!isfinite(x[BLOCK - 1])) return false;
  double estimates[BLOCK];
  estimate_block(operation, estimates, x, x);
  uint32_t are_sure = true;
  for (size_t k = 0; k < BLOCK; k++) {
    are_sure &= ((float)(estimates[k] * (1 - 0x1p-45)) == got[k]) & ((float)(estimates[k] * (1 + 0x1p-45)) == got[k]) &
                (got[k] != 0);
  }
  return are_sure;
}

static bool is_right(Operation operation, Array xs, Array ys, Array results, size_t i) {
  const double x = value_of(xs.format, bits_at(xs, i));
  const double y = value_of(ys.format, bits_at(ys, i));
  if (surely_rounds_to(estimate_of(operation, x, y), results.format, bits_at(results, i))) return true;
  const double expected = correctly_rounded(operation, results.format, x, y);
  const double got = value_of(results.format, bits_at(results, i));
  return got == expected && signbit(got) == signbit(expected);
}

// The index, or -1.
static double find_wrong(Operation operation, Array xs, Array ys, Array results) {
  const bool is_sweep = operation >= EXP && are_consecutive_floats(xs);
  size_t i = 0;
  for (; i + BLOCK <= results.length; i += BLOCK) {
    // Rounding is monotonic, so where the function is too, the ends of a block with one result decide.
    const bool is_monotonic = is_sweep && (operation < SIN || !(fabs(value_of(FLOAT32, bits_at(xs, i))) >= 1));
    if (is_monotonic && is_constant_block(results, i) && is_right(operation, xs, ys, results, i) &&
        is_right(operation, xs, ys, results, i + BLOCK - 1)) {
      continue;
    }
    if (is_sweep && results.format == FLOAT32 &&
        is_sure_block(operation, (const float *)xs.data + i, (const float *)results.data + i))
      continue;
    uint32_t are_sure[BLOCK];
    mark_sure(are_sure, operation, xs, ys, results, i);
    uint32_t are_all_sure = true;
    for (size_t k = 0; k < BLOCK; k++) are_all_sure &= are_sure[k];
    for (size_t k = 0; k < BLOCK && !are_all_sure; k++) {
      if (!are_sure[k] && !is_right(operation, xs, ys, results, i + k)) return (double)(i + k);
    }
  }
  for (; i < results.length; i++) {
    if (!is_right(operation, xs, ys, results, i)) return (double)i;
  }
  return -1;
}

// firstWrong(operation, xFormat, x, yFormat, y, resultFormat, results): an index, or -1. A cast multiplies by y = 1.
static napi_value first_wrong(napi_env env, napi_callback_info info) {
  napi_value args[7];
  size_t count = 7;
  uint32_t operation = 0;
  napi_get_cb_info(env, info, &count, args, NULL, NULL);
  napi_get_value_uint32(env, args[0], &operation);
  const Array xs = read_array(env, args[1], args[2]);
  const Array ys = read_array(env, args[3], args[4]);
  const Array results = read_array(env, args[5], args[6]);
  return number(env, find_wrong((Operation)operation, xs, ys, results));
}

// worstUlps(operation, x, y, results), on Float64Arrays: the largest error.
static napi_value worst_ulps(napi_env env, napi_callback_info info) {
  napi_value args[4];
  size_t count = 4;
  uint32_t operation = 0;
  napi_get_cb_info(env, info, &count, args, NULL, NULL);
  napi_get_value_uint32(env, args[0], &operation);
  void *arrays[3];
  for (int k = 0; k < 3; k++) napi_get_typedarray_info(env, args[k + 1], NULL, &count, &arrays[k], NULL, NULL);

  MPFR_DECL_INIT(exact, 90);
  double worst = 0;
  for (size_t i = 0; i < count; i++) {
    const double got = ((double *)arrays[2])[i];
    compute((Operation)operation, exact, ((double *)arrays[0])[i], ((double *)arrays[1])[i]);
    const double nearest = mpfr_get_d(exact, MPFR_RNDN);
    if (!isfinite(nearest) || !isfinite(got) || nearest == 0) {
      if (got != nearest && !(isnan(got) && isnan(nearest))) worst = fmax(worst, fabs(got) == 0x1p-1074 ? 1 : INFINITY);
      if (got == nearest && signbit(got) != signbit(nearest)) worst = INFINITY;
      continue;
    }
    const long last_place = mpfr_get_exp(exact) - 53 > -1074 ? mpfr_get_exp(exact) - 53 : -1074;
    mpfr_sub_d(exact, exact, got, MPFR_RNDN);
    mpfr_div_2si(exact, exact, last_place, MPFR_RNDN);
    worst = fmax(worst, fabs(mpfr_get_d(exact, MPFR_RNDN)));
  }
  return number(env, worst);
}

// rounded(operation, format, x, y): a function's correctly rounded value.
static napi_value rounded(napi_env env, napi_callback_info info) {
  napi_value args[4];
  size_t count = 4;
  double values[4];
  napi_get_cb_info(env, info, &count, args, NULL, NULL);
  for (int k = 0; k < 4; k++) napi_get_value_double(env, args[k], &values[k]);
  return number(env, correctly_rounded((Operation)values[0], (Format)values[1], values[2], values[3]));
}

// The nearest number of 25 bits, if it is a midpoint of two normal floats and within 2^-48 or so; otherwise 0.
static double close_midpoint(double estimate) {
  uint64_t bits = 0;
  memcpy(&bits, &estimate, sizeof bits);
  const int64_t distance = (int64_t)(bits % (1 << 29)) - (1 << 28);
  if (distance < -32 || distance > 32 || !(fabs(estimate) > 0x1p-126 && fabs(estimate) < 0x1p128)) return 0;
  bits -= (uint64_t)distance;
  memcpy(&estimate, &bits, sizeof bits);
  return estimate;
}

// closeCalls(operation, first, end): for each float32 in that range of bits, which is whole blocks of finite ones,
// whose result is close to a midpoint, the float and the relative distance.
static napi_value close_calls(napi_env env, napi_callback_info info) {
  napi_value args[3];
  size_t count = 3;
  uint32_t values[3];
  napi_get_cb_info(env, info, &count, args, NULL, NULL);
  for (int k = 0; k < 3; k++) napi_get_value_uint32(env, args[k], &values[k]);
  napi_value found = NULL;
  uint32_t length = 0;
  napi_create_array(env, &found);
  MPFR_DECL_INIT(exact, 200);
  double estimates[BLOCK];
  for (uint32_t bits = values[1]; bits != values[2]; bits++) {
    if ((bits - values[1]) % BLOCK == 0) {
      float block[BLOCK];
      for (uint32_t k = 0; k < BLOCK; k++) memcpy(block + k, &(uint32_t){bits + k}, sizeof *block);
      estimate_block((Operation)values[0], estimates, block, block);
    }
    const double midpoint = close_midpoint(estimates[(bits - values[1]) % BLOCK]);
    if (midpoint == 0) continue;
    const double x = value_of(FLOAT32, bits);
    compute((Operation)values[0], exact, x, 0);
    mpfr_sub_d(exact, exact, midpoint, MPFR_RNDN);
    napi_set_element(env, found, length++, number(env, x));
    napi_set_element(env, found, length++, number(env, fabs(mpfr_get_d(exact, MPFR_RNDN) / midpoint)));
  }
  return found;
}

// closePairs(first, end): y, x and the distance of each close pair, for the midpoints in that range of bits.
static napi_value close_pairs(napi_env env, napi_callback_info info) {
  napi_value args[2];
  size_t count = 2;
  uint32_t range[2];
  napi_get_cb_info(env, info, &count, args, NULL, NULL);
  for (int k = 0; k < 2; k++) napi_get_value_uint32(env, args[k], &range[k]);
  napi_value found = NULL;
  uint32_t length = 0;
  napi_create_array(env, &found);
  for (uint32_t first = range[0]; first < range[1]; first += BLOCK) {
    ClosePair pairs[2 * BLOCK];
    const ClosePair *end = pairs + find_close_pairs(pairs, first);
    for (const ClosePair *pair = pairs; pair != end; pair++) {
      napi_set_element(env, found, length++, number(env, pair->y));
      napi_set_element(env, found, length++, number(env, pair->x));
      napi_set_element(env, found, length++, number(env, pair->distance));
    }
  }
  return found;
}

NAPI_MODULE_INIT() {
  const napi_property_descriptor functions[] = {{.utf8name = "firstWrong", .method = first_wrong},
                                                {.utf8name = "worstUlps", .method = worst_ulps},
                                                {.utf8name = "rounded", .method = rounded},
                                                {.utf8name = "closeCalls", .method = close_calls},
                                                {.utf8name = "closePairs", .method = close_pairs}};
  napi_define_properties(env, exports, sizeof functions / sizeof *functions, functions);
  return exports;
}
