// The contract of every kernel: name(count, out, inputs...), on contiguous arrays of `count` elements.
//
// A kernel may read and write up to the next multiple of GRANULE elements, so none has a tail, and the caller
// provides that room. `out` may be exactly an input of the same element size; it overlaps none in any other way.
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

// How many vectors one turn of a simple loop takes. The kernels of halves are long enough as they are.
INLINE size_t vectors_per_turn(size_t element_bits) { return element_bits >= 32 ? 4 : 1; }

// `bits` is the size of an element, and `function` maps vectors to a vector.
#define UNARY_KERNEL(name, bits, function)                                                          \
  void EXPORT(name)(size_t count, void *out, const void *x) {                                       \
    for (size_t i = 0; i < vectors_of(count, bits); i++) store_at(out, i, function(load_at(x, i))); \
  }

#define BINARY_KERNEL(name, bits, function)                                                                         \
  void EXPORT(name)(size_t count, char *out, const char *x, const char *y) {                                        \
    const size_t turn = vectors_per_turn(bits) * VECTOR_BYTES;                                                      \
    for (const char *end = x + padded(count) * ((bits) / 8); x != end; x += turn, y += turn, out += turn) {         \
      UNROLLED                                                                                                      \
      for (size_t i = 0; i < vectors_per_turn(bits); i++) store_at(out, i, function(load_at(x, i), load_at(y, i))); \
    }                                                                                                               \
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
