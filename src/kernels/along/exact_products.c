#include "exact_products.h"

#include <math.h>

enum { LOWEST = -1074, LEAST_FLOAT32_PRODUCT = -298 };

// The significand times 2^(LOWEST + place). `value` serves for the sign, zeros, infinities and NaN.
typedef struct {
  uint64_t significand;
  uint32_t place;
  double value;
} Number;

INLINE Number number_of(double value) {
  const uint64_t bits = bits_of_double(value);
  const uint32_t field = (uint32_t)(bits >> 52) & 2047;
  return (Number){(bits & (UINT64_MAX >> 12)) | (uint64_t)(field != 0) << 52, field - (field != 0), value};
}

INLINE Number number_at(const char *x, uint32_t kind) {
  if (!kind) return number_of(*(const double *)x);
  const uint64_t bits = *(const uint64_t *)x;
  const bool is_negative = kind == SIGNED_FACTOR && bits >> 63;
  return (Number){is_negative ? -bits : bits, -LOWEST, is_negative ? -1 : bits != 0};
}

// These two add a product to the digits and return +0, unless it is a zero, an infinity or a NaN, which they return.
INLINE double add_float_product(int64_t *digits, double product) {
  if (product == 0 || !isfinite(product)) return product;
  const Number term = number_of(product);
  add_term(digits, term.significand, term.place - (LEAST_FLOAT32_PRODUCT - 52 - LOWEST), product < 0);
  return 0;
}

INLINE double add_long_product(int64_t *digits, Number x, Number y) {
  if (!x.significand || !y.significand || !isfinite(x.value) || !isfinite(y.value)) return x.value * y.value;
  const uint64_t x_low = x.significand & UINT32_MAX;
  const uint64_t y_low = y.significand & UINT32_MAX;
  const uint64_t first = (x.significand >> 32) * y_low + (x_low * y_low >> 32);
  const uint64_t second = (y.significand >> 32) * x_low + (first & UINT32_MAX);
  const uint64_t high = (x.significand >> 32) * (y.significand >> 32) + (first >> 32) + (second >> 32);
  const bool is_negative = (bits_of_double(x.value) ^ bits_of_double(y.value)) >> 63;
  // The two share a digit but no bit of it, so a digit still grows by less than 2^32.
  add_term(digits, x.significand * y.significand, x.place + y.place, is_negative);
  add_term(digits, high, x.place + y.place + 64, is_negative);
  return 0;
}

void settle_products(Along *along, const Factors *factors, bool is_to_odd) {
  const bool is_float = factors->size == sizeof(float);
  const ExactFormat format = {is_float ? FLOAT32_PRODUCT_DIGITS : FLOAT64_PRODUCT_DIGITS,
                              is_float ? LEAST_FLOAT32_PRODUCT - 52 : 2 * LOWEST, is_to_odd};
  const int32_t width = along->width;
  const int32_t row_bytes = width * factors->size;
  int64_t own_digits[FLOAT64_PRODUCT_DIGITS];
  for (int32_t column = 0; column < along->rows * width; column++) {
    if (!along->is_in_doubt[column]) continue;
    int64_t *digits =
        along->length == along->whole_length ? own_digits : (int64_t *)(along + 1) + (ptrdiff_t)column * format.digits;
    // The sum of what the digits do not take. It stays -0 only if every product is.
    double special = along->sum[column];
    if (along->position == 0 || digits == own_digits) {
      for (int32_t i = 0; i < format.digits; i++) digits[i] = 0;
      special = -0.0;
    }
    const ptrdiff_t offset = (ptrdiff_t)(column % width) * factors->size;
    const char *x = matrix_of(along, &factors->x, column / width) + offset;
    const char *y = matrix_of(along, &factors->y, column / width) + offset;
    for (int32_t left = along->length; left > 0; left--, x += row_bytes, y += row_bytes) {
      special += is_float ? add_float_product(digits, (double)*(const float *)x * *(const float *)y)
                          : add_long_product(digits, number_at(x, factors->x.kind), number_at(y, factors->y.kind));
    }
    const bool is_in_digits = is_last_block(along) && bits_of_double(special) == 0;
    along->sum[column] = is_in_digits ? rounded_quotient(&format, digits, 1) : special;
  }
}
