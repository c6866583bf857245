// The C library is slow on great angles, so the oracle takes their whole turns off first, in integers.
#include <math.h>
#include <mpfr.h>
#include <stdint.h>
#include <string.h>

#include "operation.h"

// A fraction of a turn, in units of 2^-128.
typedef unsigned __int128 Turn;

// For each exponent field, what is left of a last place after whole turns.
static Turn last_places[256];

__attribute__((constructor)) static void fill_last_places(void) {
  MPFR_DECL_INIT(turns, 400);
  for (int field = 0; field < 256; field++) {
    mpfr_const_pi(turns, MPFR_RNDN);
    mpfr_ui_div(turns, 1, turns, MPFR_RNDN);
    mpfr_mul_2si(turns, turns, field - 151, MPFR_RNDN);
    for (int word = 0; word < 4; word++) {
      mpfr_frac(turns, turns, MPFR_RNDN);
      mpfr_mul_2si(turns, turns, 32, MPFR_RNDN);
      last_places[field] = last_places[field] << 32 | mpfr_get_ui(turns, MPFR_RNDZ);
    }
  }
}

// 104 bits of the last place leave 2^-80 of a turn, and no float is within 2^-33 of a turn from a multiple of pi / 2.
void fold_angles(double *restrict angles, const float *restrict x, unsigned quarters) {
  uint32_t bits[BLOCK];
  memcpy(bits, x, sizeof bits);
  const Turn place = *x < 0 ? -last_places[*bits >> 23 & 255] : last_places[*bits >> 23 & 255];
  const uint64_t upper = (uint64_t)(place >> 64);
  const uint64_t lower = (uint64_t)place >> 24;
  const uint64_t quarter = UINT64_C(1) << 62;
  for (size_t i = 0; i < BLOCK; i++) {
    const uint64_t significand = (bits[i] & 0x7FFFFF) | 0x800000;
    const uint64_t low = significand * lower;
    const uint64_t turn = significand * upper + (low >> 40) + quarters * quarter;
    // Half a turn less changes the sign.
    const uint64_t half_turn = (turn + quarter) & 2 * quarter;
    const double rest = (double)(int64_t)(turn - half_turn) + (double)(int64_t)(low << 24 >> 24) * 0x1p-40;
    angles[i] = rest * (half_turn ? -M_PI * 0x1p-63 : M_PI * 0x1p-63);
  }
}
