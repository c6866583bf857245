// Moves elements of any dtype between their layout in an operand and a dense block.
#include "move.h"

#include <string.h>

#include "simd/square.h"

// Marks the module as ours. The number goes up whenever an earlier binding could no longer use it, or the reverse.
void EXPORT(lanewise_kernels_4)(void) {}

INLINE v128_t same(v128_t x) { return x; }

UNARY_KERNEL(copy_8, 8, same)
UNARY_KERNEL(copy_16, 16, same)
UNARY_KERNEL(copy_32, 32, same)
UNARY_KERNEL(copy_64, 64, same)
UNARY_KERNEL(copy_128, 128, same)

INLINE v128_t byte_indices(void) { return wasm_i8x16_make(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15); }

INLINE v128_t repeated(const char *element, int32_t size) {
  return wasm_i8x16_swizzle(load(element), wasm_v128_and(byte_indices(), wasm_i8x16_splat((int8_t)(size - 1))));
}

// Fills `out` with x's first element.
void EXPORT(repeat)(size_t count, void *out, const char *x, int32_t size) {
  const v128_t elements = repeated(x, size);
  for (size_t i = 0; i < padded(count) / VECTOR_BYTES * size; i++) store_at(out, i, elements);
}

INLINE ptrdiff_t times(int32_t count, int32_t stride) { return (ptrdiff_t)((size_t)count * (size_t)stride); }

// Each run is two pieces, which may overlap.
INLINE void move_pieces(size_t piece, char *to, const char *from, int32_t run_bytes, Axis runs) {
  const size_t last = run_bytes - piece;
  int32_t left = runs.length;
  for (; last == 0 && left >= 4; left -= 4) {
    UNROLLED
    for (int i = 0; i < 4; i++, to += runs.to, from += runs.from) memcpy(to, from, piece);
  }
  for (; left > 0; left--, to += runs.to, from += runs.from) {
    memcpy(to, from, piece);
    memcpy(to + last, from + last, piece);
  }
}

static void move_runs(char *to, const char *from, int32_t run_bytes, Axis runs) {
  if (run_bytes >= VECTOR_BYTES) {
    const int32_t last = run_bytes - VECTOR_BYTES;
    for (int32_t left = runs.length; left > 0; left--, to += runs.to, from += runs.from) {
      int32_t byte = 0;
      for (; byte + 3 * VECTOR_BYTES < last; byte += 4 * VECTOR_BYTES) {
        UNROLLED
        for (size_t i = 0; i < 4; i++) store_at(to + byte, i, load_at(from + byte, i));
      }
      for (; byte < last; byte += VECTOR_BYTES) store(to + byte, load(from + byte));
      store(to + last, load(from + last));
    }
  } else if (run_bytes >= 8) {
    move_pieces(8, to, from, run_bytes, runs);
  } else if (run_bytes >= 4) {
    move_pieces(4, to, from, run_bytes, runs);
  } else if (run_bytes >= 2) {
    move_pieces(2, to, from, run_bytes, runs);
  } else {
    move_pieces(1, to, from, 1, runs);
  }
}

// Each run is one element, and at least a vector long.
static void repeat_runs(char *to, const char *from, int32_t size, int32_t run_bytes, Axis runs) {
  const int32_t last = run_bytes - VECTOR_BYTES;
  for (int32_t left = runs.length; left > 0; left--, to += runs.to, from += runs.from) {
    const v128_t elements = repeated(from, size);
    int32_t byte = 0;
    for (; byte + 3 * VECTOR_BYTES < last; byte += 4 * VECTOR_BYTES) {
      UNROLLED
      for (size_t i = 0; i < 4; i++) store_at(to + byte, i, elements);
    }
    for (; byte < last; byte += VECTOR_BYTES) store(to + byte, elements);
    store(to + last, elements);
  }
}

// The functions below move as much of one axis as suits whole vectors, and return that length.

INLINE int32_t lowest_of(int32_t length, int32_t stride) { return stride < 0 ? (length - 1) * stride : 0; }
INLINE int32_t span_of(int32_t length, int32_t stride) { return (length - 1) * (stride < 0 ? -stride : stride); }

// Packs pixels whose channels lie within a vector, in any order or repeated, several at a time where they are close.
static int32_t pack_pixels(char *to, const char *from, int32_t size, Axis channels, Axis pixels) {
  const int32_t room = VECTOR_BYTES - size - span_of(channels.length, channels.from);
  if (room < 0) return 0;
  int32_t group = 1;
  const bool is_close = pixels.from >= -VECTOR_BYTES && pixels.from <= VECTOR_BYTES;
  while (is_close && (group + 1) * pixels.to <= VECTOR_BYTES && span_of(group + 1, pixels.from) <= room) group++;
  const int32_t lowest = lowest_of(channels.length, channels.from) + lowest_of(group, pixels.from);
  int8_t sources[VECTOR_BYTES] = {0};
  for (int32_t pixel = 0, at = 0; pixel < group; pixel++) {
    for (int32_t channel = 0; channel < channels.length; channel++) {
      for (int32_t byte = 0; byte < size; byte++) {
        sources[at++] = (int8_t)(pixel * pixels.from + channel * channels.from + byte - lowest);
      }
    }
  }
  const v128_t order = load(sources);
  const int32_t groups = (pixels.length - (VECTOR_BYTES - 1) / pixels.to) / group;
  const ptrdiff_t from_step = times(group, pixels.from);
  const ptrdiff_t to_step = times(group, pixels.to);
  from += lowest;
  for (int32_t left = groups; left > 0; left--, to += to_step, from += from_step) {
    store(to, wasm_i8x16_swizzle(load(from), order));
  }
  return groups * group;
}

// Takes every other element. It leaves the last, whose neighbour may be past the data.
static int32_t pick_alternate(char *to, const char *from, int32_t size, int32_t length) {
  // Bytes of the second vector are out of a swizzle's range for the first, and the reverse.
  const v128_t order = wasm_i8x16_add(byte_indices(), wasm_v128_and(byte_indices(), wasm_i8x16_splat((int8_t)-size)));
  const v128_t later_order = wasm_i8x16_sub(order, wasm_i8x16_splat(VECTOR_BYTES));
  const int32_t turns = (length - 1) * size / (2 * VECTOR_BYTES);
  for (int32_t left = turns; left > 0; left--, to += sizeof(Wide), from += 2 * sizeof(Wide)) {
    UNROLLED
    for (size_t i = 0; i < 2; i++) {
      const Wide pair = load_wide_at(from, i);
      store_at(to, i,
               size == 4
                   ? even_words(pair.low, pair.high)
                   : wasm_v128_or(wasm_i8x16_swizzle(pair.low, order), wasm_i8x16_swizzle(pair.high, later_order)));
    }
  }
  return turns * 2 * VECTOR_BYTES / size;
}

// For 4-byte elements, where the target is dense along `inner` and the source along `outer`. Moves squares of 4 by 4.
static void transpose_words(char *to, const char *from, Axis inner, Axis outer) {
  for (int32_t row = 0; row < inner.length; row += 4) {
    // The last square of each axis may overlap the one before.
    const int32_t first = row + 4 <= inner.length ? row : inner.length - 4;
    const char *source = from + times(first, inner.from);
    char *target = to + times(first, 4);
    for (int32_t left = outer.length; left > 0; left -= 4, source += VECTOR_BYTES) {
      if (left < 4) {
        source -= times(4 - left, 4);
        target -= times(4 - left, outer.to);
      }
      Square square;
      UNROLLED
      for (int i = 0; i < 4; i++) square.rows[i] = load(source + times(i, inner.from));
      square = transposed(square);
      UNROLLED
      for (int i = 0; i < 4; i++, target += outer.to) store(target, square.rows[i]);
    }
  }
}

// Between a few pixels and a vector in which each 32-bit word holds one channel of them.
static v128_t channel_order(int32_t size, int32_t pixel_bytes, bool is_to_words) {
  int8_t sources[VECTOR_BYTES] = {0};
  for (int32_t at = 0; at < 4 * pixel_bytes / size; at++) {
    const int32_t in_pixels = at % 4 / size * pixel_bytes + at / 4 * size + at % size;
    sources[is_to_words ? at : in_pixels] = (int8_t)(is_to_words ? in_pixels : at);
  }
  return load(sources);
}

static int32_t split_planes(char *to, const char *from, int32_t size, Axis pixels, Axis planes) {
  const v128_t order = channel_order(size, pixels.from, true);
  const int32_t quarter = 4 / size * pixels.from;
  const int32_t turns = pixels.length / (VECTOR_BYTES / size);
  for (int32_t left = turns; left > 0; left--, to += VECTOR_BYTES) {
    Square square;
    UNROLLED
    for (int i = 0; i < 4; i++, from += quarter) square.rows[i] = wasm_i8x16_swizzle(load(from), order);
    square = transposed(square);
    UNROLLED
    for (int i = 0; i < 4; i++) {
      if (i < planes.length) store(to + times(i, planes.to), square.rows[i]);
    }
  }
  return turns * (VECTOR_BYTES / size);
}

static int32_t join_planes(char *to, const char *from, int32_t size, Axis planes, Axis pixels) {
  const v128_t order = channel_order(size, pixels.to, false);
  const int32_t quarter = 4 / size * pixels.to;
  // The last store of a turn may reach into the next pixels.
  const int32_t turns = (pixels.length - 4 / size) / (VECTOR_BYTES / size);
  ptrdiff_t starts[4];
  for (int i = 0; i < 4; i++) starts[i] = i < planes.length ? times(i, planes.from) : 0;
  for (int32_t left = turns; left > 0; left--, from += VECTOR_BYTES) {
    Square square;
    UNROLLED
    for (int i = 0; i < 4; i++) square.rows[i] = load(from + starts[i]);
    square = transposed(square);
    UNROLLED
    for (int i = 0; i < 4; i++, to += quarter) store(to, wasm_i8x16_swizzle(square.rows[i], order));
  }
  return turns * (VECTOR_BYTES / size);
}

INLINE bool is_pixel(int32_t bytes, int32_t size) { return size <= 4 && bytes >= 2 * size && bytes <= 4 * size; }

void move_matrix(char *to, const char *from, int32_t size, Axis inner, Axis outer) {
  const int32_t run_bytes = inner.length * size;
  const bool is_dense = inner.to == size;
  const bool is_packed = is_dense && outer.to == run_bytes && outer.length >= LONG_AXIS;
  const bool is_crossed = is_dense && outer.from == size && inner.from != 0;
  int32_t inner_done = 0;
  int32_t outer_done = 0;
  if (is_crossed && is_packed && is_pixel(run_bytes, size)) {
    outer_done = join_planes(to, from, size, inner, outer);
  } else if (is_packed && run_bytes < VECTOR_BYTES && inner.from >= -VECTOR_BYTES && inner.from <= VECTOR_BYTES) {
    outer_done = pack_pixels(to, from, size, inner, outer);
  } else if (is_crossed && size == 4 && inner.length >= 4 && outer.length >= 4) {
    transpose_words(to, from, inner, outer);
    return;
  } else if (is_dense && inner.from == 2 * size && size <= 8 && inner.length >= LONG_AXIS && outer.length <= 2) {
    for (int32_t line = 0; line < outer.length; line++)
      inner_done = pick_alternate(to + times(line, outer.to), from + times(line, outer.from), size, inner.length);
  } else if (is_dense && (is_crossed || (outer.length == 1 && size < 4)) && inner.length >= LONG_AXIS &&
             is_pixel(inner.from, size) && outer.length * size <= inner.from) {
    inner_done = split_planes(to, from, size, inner, outer);
  }
  to += times(inner_done, inner.to) + times(outer_done, outer.to);
  from += times(inner_done, inner.from) + times(outer_done, outer.from);
  inner.length -= inner_done;
  outer.length -= outer_done;

  if (is_dense && inner.from == size) {
    move_runs(to, from, run_bytes, outer);
  } else if (is_dense && inner.from == 0 && run_bytes >= VECTOR_BYTES) {
    repeat_runs(to, from, size, run_bytes, outer);
  } else {
    const bool is_short = inner.length < 8 && inner.length < outer.length;
    const Axis lines = is_short ? inner : outer;
    for (int32_t left = lines.length; left > 0; left--, to += lines.to, from += lines.from) {
      move_runs(to, from, size, is_short ? outer : inner);
    }
  }
}

void EXPORT(move)(char *to, const char *from, int32_t size, int32_t length0, int32_t to0, int32_t from0,
                  int32_t length1, int32_t to1, int32_t from1, int32_t length2, int32_t to2, int32_t from2) {
  for (; length2 > 0; length2--, to += to2, from += from2) {
    move_matrix(to, from, size, (Axis){length0, to0, from0}, (Axis){length1, to1, from1});
  }
}
