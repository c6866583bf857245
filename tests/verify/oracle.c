// A Node addon that judges results by MPFR. The C library's double arithmetic first accepts those that are far inside
// their rounding interval. It shares no code with the package.
#include <math.h>
#include <mpfr.h>
#include <node_api.h>
#include <stdbool.h>
#include <string.h>

typedef enum { FLOAT32, FLOAT16, BFLOAT16 } Format;
typedef enum { POW, MUL } Operation;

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

static bool surely_rounds_to(double estimate, Format format, uint32_t bits) {
  const uint32_t rest = bits & (sign_bit(format) - 1);
  if (isnan(estimate) || rest > INFINITE[format]) return isnan(estimate) && rest > INFINITE[format];
  if ((signbit(estimate) != 0) != (rest != bits)) return false;
  const double middle = magnitude_of(format, rest);
  const double twice = 2 * fabs(estimate);
  return (rest == 0 || twice > (magnitude_of(format, rest - 1) + middle) * (1 + 0x1p-45)) &&
         (rest == INFINITE[format] || twice < (middle + magnitude_of(format, rest + 1)) * (1 - 0x1p-45));
}

// Within 2^-50. The shortcuts only save time.
static double estimate_power(double x, double y) {
  if (x == 0 || !isfinite(x) || !isfinite(y)) return pow(x, y);
  if (x < 0 && y != floor(y)) return NAN;
  const double size = fabs(y);
  const double power = size == 1 ? x : size == 2 ? x * x : size == 3 ? x * x * x : size == 0.5 ? sqrt(x) : pow(x, size);
  return y < 0 ? 1 / power : power;
}

static double correctly_rounded(Operation operation, Format format, double x, double y) {
  MPFR_DECL_INIT(a, 53);
  MPFR_DECL_INIT(b, 53);
  mpfr_t result;
  mpfr_init2(result, PRECISION[format]);
  mpfr_set_d(a, x, MPFR_RNDN);
  mpfr_set_d(b, y, MPFR_RNDN);
  int direction = operation == POW ? mpfr_pow(result, a, b, MPFR_RNDN) : mpfr_mul(result, a, b, MPFR_RNDN);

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
  for (size_t i = 0; i < results.length; i++) {
    const double x = value_of(xs.format, bits_at(xs, i));
    const double y = value_of(ys.format, bits_at(ys, i));
    if (surely_rounds_to(operation == POW ? estimate_power(x, y) : x * y, results.format, bits_at(results, i)))
      continue;
    const double expected = correctly_rounded((Operation)operation, results.format, x, y);
    const double got = value_of(results.format, bits_at(results, i));
    if (got != expected || signbit(got) != signbit(expected)) return number(env, (double)i);
  }
  return number(env, -1);
}

// worstUlps(isPow, x, y, results), on Float64Arrays: the largest error of pow, or else of hypot.
static napi_value worst_ulps(napi_env env, napi_callback_info info) {
  napi_value args[4];
  size_t count = 4;
  bool is_pow = false;
  napi_get_cb_info(env, info, &count, args, NULL, NULL);
  napi_get_value_bool(env, args[0], &is_pow);
  void *arrays[3];
  for (int k = 0; k < 3; k++) napi_get_typedarray_info(env, args[k + 1], NULL, &count, &arrays[k], NULL, NULL);

  MPFR_DECL_INIT(x, 53);
  MPFR_DECL_INIT(y, 53);
  MPFR_DECL_INIT(exact, 90);
  double worst = 0;
  for (size_t i = 0; i < count; i++) {
    const double got = ((double *)arrays[2])[i];
    mpfr_set_d(x, ((double *)arrays[0])[i], MPFR_RNDN);
    mpfr_set_d(y, ((double *)arrays[1])[i], MPFR_RNDN);
    (is_pow ? mpfr_pow : mpfr_hypot)(exact, x, y, MPFR_RNDN);
    const double nearest = mpfr_get_d(exact, MPFR_RNDN);
    if (!isfinite(nearest) || !isfinite(got) || nearest == 0) {
      if (got != nearest && !(isnan(got) && isnan(nearest))) worst = fmax(worst, fabs(got) == 0x1p-1074 ? 1 : INFINITY);
      continue;
    }
    const long last_place = mpfr_get_exp(exact) - 53 > -1074 ? mpfr_get_exp(exact) - 53 : -1074;
    mpfr_sub_d(exact, exact, got, MPFR_RNDN);
    mpfr_div_2si(exact, exact, last_place, MPFR_RNDN);
    worst = fmax(worst, fabs(mpfr_get_d(exact, MPFR_RNDN)));
  }
  return number(env, worst);
}

NAPI_MODULE_INIT() {
  const napi_property_descriptor functions[] = {{.utf8name = "firstWrong", .method = first_wrong},
                                                {.utf8name = "worstUlps", .method = worst_ulps}};
  napi_define_properties(env, exports, 2, functions);
  return exports;
}
