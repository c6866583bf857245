// What runs of equal neighbours are made from, given int32 flags that mark where each starts.
#include "kernel.h"
#include "positions.h"

// Clears the flags past `count` first.
int32_t EXPORT(count_flags)(size_t count, int32_t *flags) {
  for (size_t i = count; i < padded(count); i++) flags[i] = 0;
  v128_t sums = zeros();
  for (const int32_t *end = flags + padded(count); flags != end; flags += GRANULE) {
    const v128_t low = wasm_i32x4_add(load_at(flags, 0), load_at(flags, 1));
    sums = wasm_i32x4_add(sums, wasm_i32x4_add(low, wasm_i32x4_add(load_at(flags, 2), load_at(flags, 3))));
  }
  int32_t lanes[4];
  store(lanes, sums);
  return lanes[0] + lanes[1] + lanes[2] + lanes[3];
}

// Lists the positions of the set flags, and returns how many there are. Clears the flags past `count` first.
size_t EXPORT(flagged_positions)(size_t count, uint16_t *positions, int32_t *flags) {
  for (size_t i = count; i < padded(count); i++) flags[i] = 0;
  Listing listing = begin_listing(positions);
  for (const int32_t *end = flags + padded(count); flags != end; flags += GRANULE) {
    const v128_t low = wasm_i16x8_narrow_i32x4(load_at(flags, 0), load_at(flags, 1));
    const v128_t high = wasm_i16x8_narrow_i32x4(load_at(flags, 2), load_at(flags, 3));
    list_granule(&listing, wasm_i8x16_bitmask(wasm_i8x16_neg(wasm_i8x16_narrow_i16x8(low, high))));
  }
  return (size_t)(listing.next - positions);
}

// Gives the index of each position, and its distance from the one before, the first from `previous`.
void EXPORT(measure_runs)(size_t count, void *starts, void *distances, const uint16_t *positions, uint32_t shift,
                          uint32_t previous) {
  v128_t before = splat32(previous);
  for (size_t i = 0; i < vectors_of(count, 32); i++) {
    const v128_t now = wasm_i32x4_add(wasm_u32x4_load16x4(positions + 4 * i), splat32(shift));
    store_at(starts, i, now);
    store_at(distances, i, wasm_i32x4_sub(now, wasm_i32x4_shuffle(before, now, 3, 4, 5, 6)));
    before = now;
  }
}

// out[i] = initial + flags[0] + ... + flags[i].
void EXPORT(running_total)(size_t count, void *out, const void *flags, uint32_t initial) {
  v128_t total = splat32(initial);
  for (size_t i = 0; i < vectors_of(count, 32); i++) {
    v128_t sums = load_at(flags, i);
    sums = wasm_i32x4_add(sums, wasm_i32x4_shuffle(zeros(), sums, 3, 4, 5, 6));
    sums = wasm_i32x4_add(sums, wasm_i64x2_shuffle(zeros(), sums, 1, 2));
    store_at(out, i, wasm_i32x4_add(total, sums));
    total = wasm_i32x4_add(total, wasm_i32x4_shuffle(sums, sums, 3, 3, 3, 3));
  }
}
