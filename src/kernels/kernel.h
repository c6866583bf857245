// The contract of every kernel: name(count, out, inputs...), on contiguous arrays of `count` elements.
//
// A kernel may read and write up to the next multiple of GRANULE elements, so none has a tail, and the caller
// provides that room. `out` may be exactly an input of the same element size; it overlaps none in any other way.
//
// Threads share one memory, so scratch is on the stack, and whatever outlives a call comes through a pointer. The only
// statics are constant tables, which a kernel's first call fills, even with a count of 0.
#pragma once

#include "simd/vector.h"

enum { GRANULE = 16 };

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(#name))) name
#else
#define EXPORT(name) __attribute__((visibility("default"))) name
#endif

INLINE size_t padded(size_t count) { return (count + GRANULE - 1) / GRANULE * GRANULE; }
INLINE size_t vectors_of(size_t count, size_t element_bits) { return padded(count) / (128 / element_bits); }

// A uniform input is one granule that holds one value, and stands for all. Bit k of `uniform` says that input k is one.
INLINE size_t stride_of(uint32_t uniform, int input, size_t stride) { return uniform >> input & 1 ? 0 : stride; }

// How many vectors one turn of a simple loop takes. The kernels of halves are long enough as they are.
INLINE size_t vectors_per_turn(size_t element_bits) { return element_bits >= 32 ? 4 : 1; }

// `bits` is the size of an element, and `function` maps vectors to a vector.
#define UNARY_KERNEL(name, bits, function)                                                           \
  void EXPORT(name)(size_t count, char *out, const char *x) {                                        \
    const size_t turn = vectors_per_turn(bits) * VECTOR_BYTES;                                       \
    for (const char *end = out + padded(count) * ((bits) / 8); out != end; x += turn, out += turn) { \
      UNROLLED                                                                                       \
      for (size_t i = 0; i < vectors_per_turn(bits); i++) store_at(out, i, function(load_at(x, i))); \
    }                                                                                                \
  }

#define BINARY_LOOP(bits, function)                                                                               \
  const size_t turn = vectors_per_turn(bits) * VECTOR_BYTES;                                                      \
  const size_t x_turn = stride_of(uniform, 0, turn);                                                              \
  const size_t y_turn = stride_of(uniform, 1, turn);                                                              \
  for (const char *end = out + padded(count) * ((bits) / 8); out != end; x += x_turn, y += y_turn, out += turn) { \
    UNROLLED                                                                                                      \
    for (size_t i = 0; i < vectors_per_turn(bits); i++) store_at(out, i, function(load_at(x, i), load_at(y, i))); \
  }

#define BINARY_KERNEL(name, bits, function)                                                    \
  void EXPORT(name)(size_t count, char *out, const char *x, const char *y, uint32_t uniform) { \
    BINARY_LOOP(bits, function)                                                                \
  }

// `function` maps a vector to a Wide; `bits` is the size of an input element.
#define WIDENING_KERNEL(name, bits, function)                                                            \
  void EXPORT(name)(size_t count, void *out, const void *x) {                                            \
    for (size_t i = 0; i < vectors_of(count, bits); i++) store_wide_at(out, i, function(load_at(x, i))); \
  }

// `function` maps a Wide to a vector; `bits` is the size of an output element.
#define NARROWING_KERNEL(name, bits, function)                                                           \
  void EXPORT(name)(size_t count, void *out, const void *x) {                                            \
    for (size_t i = 0; i < vectors_of(count, bits); i++) store_at(out, i, function(load_wide_at(x, i))); \
  }
