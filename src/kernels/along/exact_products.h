// Sums of products without rounding, in the digits of exact.h.
#pragma once

#include "exact.h"
#include "products.h"

// A product of two float32 is one term, in one of 554 binades. One of two float64 is two terms, 64 places apart.
enum { FLOAT32_PRODUCT_DIGITS = 554 / 32 + 4, FLOAT64_PRODUCT_DIGITS = (2 * 2046 + 64) / 32 + 4 };

// Adds a block to the exact sums of the columns in doubt, and after the last leaves their results in `sum`. Where they
// take several blocks, their digits follow `along`.
void settle_products(Along *along, const Factors *factors, bool is_to_odd);
