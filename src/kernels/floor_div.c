// Division that rounds down, and its remainder, which has the divisor's sign. SIMD128 divides no integers and has no
// exact remainder, so these go one element at a time.
#include <float.h>
#include <tgmath.h>

#include "kernel.h"
#include "math/remainder.h"

// `function` gives the remainder or the quotient. One loop serves both.
#define DIVISION_KERNELS(dtype, Type, function)                                                            \
  OUT_OF_LINE void divide_##dtype(size_t count, Type out[], const Type x[], const Type y[], bool is_mod) { \
    for (size_t i = 0; i < count; i++) out[i] = function(x[i], y[i], is_mod);                              \
  }                                                                                                        \
  void EXPORT(floor_div_##dtype)(size_t count, Type out[], const Type x[], const Type y[]) {               \
    divide_##dtype(count, out, x, y, false);                                                               \
  }                                                                                                        \
  void EXPORT(mod_##dtype)(size_t count, Type out[], const Type x[], const Type y[]) {                     \
    divide_##dtype(count, out, x, y, true);                                                                \
  }

// Dividing by 0, or the least integer by -1, would trap.
#define INTEGER_KERNELS(bits)                                                                  \
  INLINE uint##bits##_t unsigned_part##bits(uint##bits##_t x, uint##bits##_t y, bool is_mod) { \
    return y == 0 ? 0 : is_mod ? x % y : x / y;                                                \
  }                                                                                            \
  INLINE int##bits##_t signed_part##bits(int##bits##_t x, int##bits##_t y, bool is_mod) {      \
    if (y == 0 || y == -1) return is_mod ? 0 : (int##bits##_t)((uint##bits##_t)x * y);         \
    const int##bits##_t quotient = x / y;                                                      \
    const int##bits##_t rest = x - quotient * y;                                               \
    const int##bits##_t went_up = (rest != 0) & ((rest ^ y) < 0);                              \
    return is_mod ? rest + (y & -went_up) : quotient - went_up;                                \
  }                                                                                            \
  DIVISION_KERNELS(uint##bits, uint##bits##_t, unsigned_part##bits)                            \
  DIVISION_KERNELS(int##bits, int##bits##_t, signed_part##bits)

INTEGER_KERNELS(32)
INTEGER_KERNELS(64)

// Each step rounds in the dtype, as NumPy's does. (x - rest) / y is nearly whole, and goes to the nearest whole number.
// Under a tiny divisor the remainder may be subnormal, which some hosts flush to zero, so both operands are scaled up
// first, which changes no rounding. An x too large for that is reduced, or has a quotient that no remainder affects.
#define FLOAT_KERNELS(dtype, Type, least, epsilon)                                    \
  INLINE Type dtype##_unscaled(Type x, Type y, bool is_mod) {                         \
    const Type rest = (Type)truncated_remainder(x, y);                                \
    const bool went_up = (rest != 0) & ((rest < 0) != (y < 0));                       \
    if (is_mod) return copysign(rest + (went_up ? y : 0), y);                         \
    const Type quotient = (x - rest) / y - (Type)went_up;                             \
    if (y == 0) return x / y;                                                         \
    if (quotient == 0) return copysign((Type)0, x / y);                               \
    return floor(quotient) + (Type)(quotient - floor(quotient) > (Type)0.5);          \
  }                                                                                   \
  INLINE Type dtype##_part(Type x, Type y, bool is_mod) {                             \
    const bool is_scaled = fabs(y) < (least) / (epsilon) && (is_mod || fabs(x) <= 1); \
    if (is_scaled) {                                                                  \
      y /= (epsilon);                                                                 \
      x = (fabs(x) > 1 ? (Type)truncated_remainder(x, y) : x) / (epsilon);            \
    }                                                                                 \
    const Type part = dtype##_unscaled(x, y, is_mod);                                 \
    return is_scaled && is_mod ? part * (epsilon) : part;                             \
  }                                                                                   \
  DIVISION_KERNELS(dtype, Type, dtype##_part)

FLOAT_KERNELS(float32, float, FLT_MIN, FLT_EPSILON)
FLOAT_KERNELS(float64, double, DBL_MIN, DBL_EPSILON)
