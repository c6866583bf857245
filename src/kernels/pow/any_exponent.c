// pow with an exponent for each element: estimate, test the rounding, and settle the few left in doubt.
#include "estimate.h"
#include "half_estimate.h"
#include "rounding.h"
#include "special.h"

void fill_pow_tables(void) {
  if (estimator.of_fraction[0] == 0) fill_estimator();
}

// The logarithms of the bases are located.
static void take_all_logs(Quad *quads, size_t count, const float *y) {
  for (const float *end = y + count; y != end; y += GRANULE, quads += QUADS_PER_GRANULE) {
    EACH_QUAD(i) take_logs(quads + i, y + i * LANES);
  }
}

static void estimate_floats(const Quad *quads, uint8_t *sure, size_t count, float *out, double error) {
  const v128_t rest = lowered_rest(error);
  const v128_t spread = wasm_f64x2_splat(spread_of(error));
  for (const float *end = out + count; out != end; out += GRANULE, quads += QUADS_PER_GRANULE) {
    EACH_QUAD(i) sure[i] = round_bounds(out + i * LANES, lower_bounds(quads + i, rest), spread);
    sure += QUADS_PER_GRANULE;
  }
}

// False if some are in doubt.
static bool round_normal_floats(const Quad *quads, size_t count, float *out, double error) {
  const v128_t rest = lowered_rest(error);
  v128_t least = zeros();
  for (const float *end = out + count; out != end; out += GRANULE, quads += QUADS_PER_GRANULE) {
    EACH_QUAD(i) least = least_clearance(least, out + i * LANES, lower_bounds(quads + i, rest));
  }
  return is_clear(least, spread_of(error));
}

void round_half_powers(Format format, HalfQuad *quads, uint8_t *sure, size_t count, float *out, float log_error) {
  const HalfShape shape = shape_of(format);
  const HalfQuad *end = quads + count / LANES;
  for (HalfQuad *quad = quads; quad != end; quad += QUADS_PER_GRANULE)
    EACH_QUAD(i) count_places(shape, quad + i);
  for (; quads != end; quads += QUADS_PER_GRANULE, out += GRANULE, sure += QUADS_PER_GRANULE) {
    EACH_QUAD(i) {
      const RoundedHalves four = round_halves(quads + i, log_error);
      store_at(out, i, four.bits);
      sure[i] = (uint8_t)wasm_i32x4_bitmask(four.is_sure);
    }
  }
}

static void estimate_halves(Format format, uint8_t *sure, size_t count, float *out, const float *bases,
                            const float *y) {
  const HalfShape shape = shape_of(format);
  HalfQuad quads[CHUNK / LANES];
  for (HalfQuad *quad = quads; quad != quads + count / LANES;
       quad += QUADS_PER_GRANULE, bases += GRANULE, y += GRANULE) {
    EACH_QUAD(i) quad[i].logs = clamp_logs(shape, half_logs(load_at(bases, i), load_at(y, i)));
  }
  round_half_powers(format, quads, sure, count, out, COMPUTED_LOG_ERROR);
}

// `bases` stands for x in the estimate. |y| is at most `most_y`, and both it and |y log2 x| at most `most_log`.
static void round_powers(Format format, Quad *quads, size_t count, float *out, const float *x, const float *bases,
                         const float *y, float most_y, float most_log) {
  Certainty certainty;
  if (format == FLOAT32) {
    const double error = estimate_error(most_y);
    take_all_logs(quads, count, y);
    if (most_log < 125 && round_normal_floats(quads, count, out, error)) return;
    estimate_floats(quads, certainty.of_quad, count, out, error);
  } else {
    estimate_halves(format, certainty.of_quad, count, out, bases, y);
  }
  settle_doubts(format, &certainty, count, out, x, y);
}

// No x has its sign set. Extreme elements are estimated with an exponent of 0, and replaced afterwards.
static void unusual_powers(Format format, Quad *quads, size_t count, float *out, const float *x, const float *y) {
  float exponents[CHUNK];
  v128_t most_y = zeros();
  v128_t any_subnormal = zeros();
  for (size_t i = 0; i < count / LANES; i++) {
    const v128_t base = load_at(x, i);
    const v128_t exponent = wasm_v128_and(load_at(y, i), needs_estimate(base, load_at(y, i)));
    store_at(exponents, i, exponent);
    most_y = wasm_u32x4_max(most_y, without_signs(exponent));
    any_subnormal = wasm_v128_or(any_subnormal, wasm_v128_and(base, wasm_i32x4_lt(base, splat32(SMALLEST_NORMAL))));
  }
  float normal[CHUNK];
  const float *bases = x;
  if (wasm_v128_any_true(any_subnormal)) {
    for (size_t i = 0; i < count / LANES; i++) {
      store_at(normal, i, normalized(load_at(x, i)));
      locate_logs(quads + i, load_at(normal, i));
    }
    bases = normal;
  }
  round_powers(format, quads, count, out, x, bases, exponents, float_of_bits(largest_lane(most_y)), MOST_LOG);
  for (size_t i = 0; i < count / LANES; i++) {
    const v128_t was_estimated = wasm_f32x4_eq(load_at(exponents, i), load_at(y, i));
    store_at(out, i, choose(was_estimated, load_at(out, i), extreme_power(format, load_at(x, i), load_at(y, i))));
  }
}

typedef struct {
  uint32_t least_x, most_x;  // As bits. They take in 1.
  float most_y;              // NaN if any y is.
} Extent;

INLINE Extent survey_as(bool locates_logs, Quad *quad, size_t count, const float *x, const float *y) {
  v128_t lowest = splat32(ONE);
  v128_t highest = splat32(ONE);
  v128_t exponents = zeros();
  for (const float *end = x + count; x != end; x += GRANULE, y += GRANULE, quad += QUADS_PER_GRANULE) {
    EACH_QUAD(i) {
      const v128_t bases = load_at(x, i);
      lowest = wasm_u32x4_min(lowest, bases);
      highest = wasm_u32x4_max(highest, bases);
      exponents = wasm_u32x4_max(exponents, without_signs(load_at(y, i)));
      if (locates_logs) locate_logs(quad + i, bases);
    }
  }
  return (Extent){~largest_lane(wasm_v128_not(lowest)), largest_lane(highest), float_of_bits(largest_lane(exponents))};
}

static Extent survey(Format format, Quad *quads, size_t count, const float *x, const float *y) {
  return format == FLOAT32 ? survey_as(true, quads, count, x, y) : survey_as(false, quads, count, x, y);
}

// A bound on both |y| and |y log2 x|, where every x is normal.
INLINE float most_log_of(Extent extent) {
  const uint32_t distance = extent.most_x - ONE > ONE - extent.least_x ? extent.most_x - ONE : ONE - extent.least_x;
  return extent.most_y * ((float)distance * LOG2_PER_BIT + 1);
}

INLINE bool is_usual(Extent extent) {
  return extent.least_x >= SMALLEST_NORMAL && extent.most_x < FLOAT32_INFINITY && most_log_of(extent) < MOST_LOG;
}

void any_powers(Format format, size_t count, float *out, const float *x, const float *y) {
  Quad quads[CHUNK / LANES];
  float magnitudes[CHUNK];
  const float *unsigned_x = x;
  Extent extent = survey(format, quads, count, x, y);
  if (extent.most_x > INT32_MAX) {
    for (size_t i = 0; i < count / LANES; i++) store_at(magnitudes, i, without_signs(load_at(x, i)));
    unsigned_x = magnitudes;
    extent = survey(format, quads, count, magnitudes, y);
  }
  if (is_usual(extent)) {
    round_powers(format, quads, count, out, unsigned_x, unsigned_x, y, extent.most_y, most_log_of(extent));
  } else {
    unusual_powers(format, quads, count, out, unsigned_x, y);
  }
  if (unsigned_x == x) return;
  for (size_t i = 0; i < count / LANES; i++)
    store_at(out, i, signed_power(load_at(out, i), load_at(x, i), load_at(y, i)));
}
