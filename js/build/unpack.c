// A module of its own, which unpacks the embedded one: base64 of a raw LZMA stream with lc=3, lp=0 and pb=0. Hosts have
// no decompressor that is synchronous, and an AudioWorklet lacks even atob. The text is ours, so nothing is checked.
#include <stdbool.h>
#include <stdint.h>

enum { STATES = 12, FIRST_AFTER_MATCH = 7, CONTEXT_BITS = 3, CERTAIN = 1 << 11, FIRST_LONG_SLOT = 14 };

// The chance of a 0, less a half, so that a new memory holds the starting values.
typedef int16_t Chance;

typedef struct {
  Chance is_longer[2], trees[8 + 8 + 256];
} Lengths;

static struct {
  Chance is_match[STATES], is_repeat[STATES], is_older[3][STATES], is_long[STATES];
  Chance literals[1 << CONTEXT_BITS][3 * 256], slots[4][64], of_short_slots[128], of_long_slots[16];
  Lengths of_matches, of_repeats;
} chances;

typedef struct {
  const uint8_t *next;
  uint32_t range, code;
} Stream;

// This runs once, and so unoptimised. There a call costs more than a bit, and a branch on a bit is hard to predict.
#define INLINE static inline __attribute__((always_inline))

INLINE void refill(Stream *stream) {
  if (stream->range >> 24) return;
  stream->range <<= 8;
  stream->code = stream->code << 8 | *stream->next++;
}

INLINE uint32_t read_bit(Stream *stream, Chance *chance) {
  const int32_t of_zero = *chance + CERTAIN / 2;
  const uint32_t bound = stream->range / CERTAIN * of_zero;
  uint32_t bit = stream->code >= bound;
  __asm__("" : "+r"(bit));
  const uint32_t mask = -bit;
  *chance = (Chance)(*chance + ((CERTAIN - of_zero - (int32_t)(mask & (CERTAIN - 31))) >> 5));
  stream->code -= bound & mask;
  stream->range = bound + (mask & (stream->range - 2 * bound));
  refill(stream);
  return bit;
}

// Each bit has a chance for every value of those before it.
INLINE uint32_t read_number(Stream *stream, Chance *tree, uint32_t bits, bool is_lowest_first) {
  uint32_t path = 1;
  uint32_t reversed = 0;
  for (uint32_t i = 0; i < bits; i++) {
    path = 2 * path + read_bit(stream, tree + path);
    reversed |= (path & 1) << i;
  }
  return is_lowest_first ? reversed : path - (1 << bits);
}

// The byte that would have gone on with a match is a guess, for as long as its bits are right. `trust` is 256 or 0.
INLINE uint8_t read_literal(Stream *stream, Chance *tree, uint32_t guess, uint32_t trust) {
  uint32_t path = 1;
  while (path < 256) {
    guess <<= 1;
    const uint32_t bit = read_bit(stream, tree + path + trust + (guess & trust));
    path = 2 * path + bit;
    trust &= ~(guess ^ bit << 8);
  }
  return (uint8_t)path;
}

INLINE uint32_t read_length(Stream *stream, Lengths *lengths) {
  uint32_t eights = 0;
  while (eights < 2 && read_bit(stream, lengths->is_longer + eights)) eights++;
  return 2 + 8 * eights + read_number(stream, lengths->trees + 8 * eights, eights < 2 ? 3 : 8, false);
}

// Less 1.
INLINE uint32_t read_distance(Stream *stream, uint32_t length) {
  const uint32_t slot = read_number(stream, chances.slots[length < 5 ? length - 2 : 3], 6, false);
  if (slot < 4) return slot;
  const bool is_long = slot >= FIRST_LONG_SLOT;
  uint32_t bits = slot / 2 - 1;
  uint32_t distance = (2 | (slot & 1)) << bits;
  while (is_long && bits > 4) {
    stream->range >>= 1;
    const uint32_t bit = 1 - ((stream->code - stream->range) >> 31);
    stream->code -= stream->range * bit;
    distance += bit << --bits;
    refill(stream);
  }
  return distance +
         read_number(stream, is_long ? chances.of_long_slots : chances.of_short_slots + distance - slot, bits, true);
}

static void from_base64(uint8_t *text, const uint8_t *end) {
  static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  static uint8_t values[128];
  for (uint8_t i = 0; i < 64; i++) values[(int)DIGITS[i]] = i;
  for (uint8_t *out = text; text < end; text += 4, out += 3) {
    const uint32_t bits = values[text[0]] << 18 | values[text[1]] << 12 | values[text[2]] << 6 | values[text[3]];
    out[0] = (uint8_t)(bits >> 16);
    out[1] = (uint8_t)(bits >> 8);
    out[2] = (uint8_t)bits;
  }
}

// The bytes follow the text, which is spoilt.
__attribute__((export_name("unpack"))) void unpack(uint8_t *text, uint8_t *out, const uint8_t *end) {
  from_base64(text, out);
  out[-1] = 0;
  Stream *stream = &(Stream){text + 5, UINT32_MAX, (uint32_t)text[1] << 24 | text[2] << 16 | text[3] << 8 | text[4]};
  uint32_t recent[4] = {0};
  for (uint32_t state = 0; out < end;) {
    const bool was_match = state >= FIRST_AFTER_MATCH;
    if (!read_bit(stream, chances.is_match + state)) {
      *out =
          read_literal(stream, chances.literals[out[-1] >> (8 - CONTEXT_BITS)], *(out - 1 - *recent), was_match << 8);
      out++;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    const bool is_repeat = read_bit(stream, chances.is_repeat + state);
    uint32_t age = is_repeat ? 0 : 3;
    while (age < 3 && read_bit(stream, chances.is_older[age] + state)) age++;
    const bool is_single = age == 0 && !read_bit(stream, chances.is_long + state);
    uint32_t length = is_single ? 1 : read_length(stream, is_repeat ? &chances.of_repeats : &chances.of_matches);
    const uint32_t distance = is_repeat ? recent[age] : read_distance(stream, length);
    for (; age > 0; age--) recent[age] = recent[age - 1];
    *recent = distance;
    state = was_match ? 10 + is_repeat : FIRST_AFTER_MATCH + is_repeat + is_single;
    for (; length > 0; length--, out++) *out = *(out - 1 - distance);
  }
}
