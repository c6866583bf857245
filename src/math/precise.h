// Arithmetic in two doubles for the last resort and for filling tables, where size counts and time does not. Each
// result is within 2^-102 of itself, or, for a sum, of the greater operand.
#pragma once

#include "simd/double_double.h"

INLINE DoubleDouble exactly(v128_t x) { return (DoubleDouble){x, zeros()}; }
INLINE DoubleDouble both_exactly(double x) { return exactly(wasm_f64x2_splat(x)); }
INLINE double leading(DoubleDouble x) { return wasm_f64x2_extract_lane(x.high, 0); }

DoubleDouble precise_sum(DoubleDouble a, DoubleDouble b);
DoubleDouble precise_product(DoubleDouble a, DoubleDouble b);
DoubleDouble precise_quotient(DoubleDouble a, v128_t b);
