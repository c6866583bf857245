// The float32 kernels.
#include "exponent_tables.h"
#include "table_sizes.h"
#include "window.h"

// Shorter than the others, so that the arrays streaming past do not push the tables out of the first cache. It is a
// whole number of pixels of any number of channels.
enum { SHORT_CHUNK = 144, WINDOW_CHUNK = 256 };

_Static_assert(sizeof(ExponentTables) <= EXPONENT_TABLE_BYTES, "the tables must fit their room");
_Static_assert(sizeof(Window) <= WINDOW_TABLE_BYTES, "the tables must fit their room");

// `y_step` is 0 where y is one short chunk that stands for all. `use` may be null.
static void by_chunks(const TableUse *use, size_t count, float *out, const float *x, const float *y, size_t y_step) {
  float aside[SHORT_CHUNK];  // Inputs are read again after the first results are written.
  const bool is_in_place = out == x || out == y;
  fill_pow_tables();
  for (size_t start = 0; start < count; start += SHORT_CHUNK, y += y_step) {
    const size_t length = chunk_at(start, count) < SHORT_CHUNK ? chunk_at(start, count) : SHORT_CHUNK;
    float *powers = is_in_place ? aside : out + start;
    if (!use || use->spread == 0 || !tabled_powers(use, length, powers, x + start, y))
      any_powers(FLOAT32, length, powers, x + start, y);
    for (size_t i = 0; is_in_place && i < length / LANES; i++) store_at(out + start, i, load_at(aside, i));
  }
}

void EXPORT(pow_float32)(size_t count, float *out, const float *x, const float *y) {
  by_chunks(NULL, count, out, x, y, SHORT_CHUNK);
}

// Returns the size of the tables.
size_t EXPORT(fill_window_tables)(Window *window, float y) {
  const size_t size = fill_exponent_tables(&window->tables, y);
  if (!suits_window(y)) return size;
  fill_window(window, y);
  return sizeof *window;
}

// The doubtful powers wait until there are enough to go through the smaller tables together. So do the bases from a
// chunk that leaves the window, and from some after it, which are likely to.
static void by_window(const TableUse *use, size_t count, float *out, const float *x, const float *y) {
  enum { ENOUGH_DOUBTS = 128, DETOUR = 16 * SHORT_CHUNK };
  const Window *window = (const Window *)use->tables;
  const float margin = window->tables.window_margin;
  WindowQuad quads[WINDOW_CHUNK / LANES];
  float *places[ENOUGH_DOUBTS + WINDOW_CHUNK];
  float bases[ENOUGH_DOUBTS + WINDOW_CHUNK + GRANULE];
  size_t waiting = 0;
  for (size_t left = padded(count), length = 0; left > 0; left -= length, out += length, x += length) {
    length = left < WINDOW_CHUNK ? left : WINDOW_CHUNK;
    union {
      uint16_t of_granule[WINDOW_CHUNK / GRANULE];
      uint64_t words[WINDOW_CHUNK / 64];
    } doubts = {0};
    if (locate_in_window(window, length, quads, x)) {
      for (size_t i = 0; i < length / GRANULE; i++)
        doubts.of_granule[i] = round_in_window(window, quads + i * QUADS_PER_GRANULE, out + i * GRANULE, margin);
    } else {
      length = left < DETOUR ? left : DETOUR;
      by_chunks(use, length, out, x, y, 0);
    }
    for (size_t word = 0; word < WINDOW_CHUNK / 64; word++) {
      for (uint64_t bits = doubts.words[word]; bits != 0; bits &= bits - 1) {
        const size_t i = word * 64 + (size_t)__builtin_ctzll(bits);
        places[waiting] = out + i;
        bases[waiting++] = quads[i / LANES].x[i % LANES];
      }
    }
    if (waiting < ENOUGH_DOUBTS && left > length) continue;
    EACH_QUAD(i) store_at(bases + waiting, i, splat32(ONE));
    by_chunks(use, waiting, bases, bases, y, 0);
    while (waiting > 0) waiting--, *places[waiting] = bases[waiting];
  }
}

// Reads one y. `tables` is that exponent's, or null.
void EXPORT(pows_float32)(size_t count, float *out, const float *x, const float *y, const ExponentTables *tables) {
  if ((!tables || is_direct_exponent(*y)) && direct_powers(count, out, x, *y)) return;
  float exponents[SHORT_CHUNK];
  for (size_t i = 0; i < SHORT_CHUNK / LANES; i++) store_at(exponents, i, wasm_v128_load32_splat(y));
  const TableUse use = tables ? use_of(tables) : (TableUse){0};
  if (tables && tables->window_margin != 0) {
    by_window(&use, count, out, x, exponents);
  } else {
    by_chunks(&use, count, out, x, exponents, 0);
  }
}

// Whether y repeats after `period` elements.
static bool has_period(size_t period, size_t count, const float *y) {
  const size_t last = count - period - GRANULE;
  for (size_t start = 0;; start += GRANULE) {
    const float *from = y + (start < last ? start : last);
    v128_t differences = zeros();
    EACH_QUAD(i) differences = wasm_v128_or(differences, wasm_v128_xor(load_at(from, i), load_at(from + period, i)));
    if (wasm_v128_any_true(differences)) return false;
    if (start >= last) return true;
  }
}

// For a few exponents, one for each channel. `tables` lists the tables of every y, or is null.
void EXPORT(pow_channels_float32)(size_t count, float *out, const float *x, const float *y,
                                  const ExponentTables *tables) {
  size_t channels = tables && count >= SHORT_CHUNK ? 1 : MOST_CHANNELS + 1;
  while (channels <= MOST_CHANNELS && !has_period(channels, count, y)) channels++;
  if (channels > MOST_CHANNELS) {
    pow_float32(count, out, x, y);
    return;
  }
  float exponents[SHORT_CHUNK];
  uint32_t distances[SHORT_CHUNK];
  double linear[SHORT_CHUNK];
  double constant[SHORT_CHUNK];
  TableUse use = {tables, 1, 0, INFINITY, distances, linear, constant};
  for (size_t channel = 0; channel < channels; channel++) {
    const ExponentTables *own = tables;
    while (bits_of_float(own->exponent) != bits_of_float(y[channel])) own++;
    if (channels == 1) {
      pows_float32(count, out, x, y, own);
      return;
    }
    if (own->spread == 0 || (use.spread != 0 && own->spread > use.spread)) use.spread = own->spread;
    if (own->least_base > use.least_base) use.least_base = own->least_base;
    if (own->most_base < use.most_base) use.most_base = own->most_base;
    for (size_t i = channel; i < SHORT_CHUNK; i += channels) {
      exponents[i] = own->exponent;
      distances[i] = (uint32_t)((const char *)own - (const char *)tables);
      linear[i] = own->linear;
      constant[i] = own->constant;
    }
  }
  by_chunks(&use, count, out, x, exponents, 0);
}
