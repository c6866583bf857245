// Up to four float32 steps in one loop, each on the result of the one before and an operand of its own. The running
// value stays in registers, and each step rounds as it does alone.
//
// Of a uniform input, the first element is read. A granule past the padding of any other may be.
#include "chain.h"

#include "bounds.h"
#include "kernel.h"

enum { SPAN = 8, SPAN_BYTES = SPAN * VECTOR_BYTES };

typedef struct {
  Operation operation;
  const char *operand;
  // All ones if the operand moves along with the input, else 0.
  size_t moves;
  v128_t uniform[SPAN];
} Link;

#define EACH_VALUE(expression)                                \
  UNROLLED                                                    \
  for (size_t i = 0; i < SPAN; i++) values[i] = (expression); \
  continue

static void prepare(Link *link, Operation operation, const char *operand, bool is_uniform) {
  link->operation = operation;
  link->operand = operand;
  link->moves = SIZE_MAX;
  if (!is_uniform) return;
  const v128_t value = wasm_v128_load32_splat(operand);
  for (size_t i = 0; i < SPAN; i++) link->uniform[i] = value;
  link->operand = (const char *)link->uniform;
  link->moves = 0;
  if (operation == ADD || operation == MUL) link->operation = operation == ADD ? ADD_ONE : MUL_ONE;
  if (operation >= MINIMUM && is_plain_bound(value)) link->operation = operation == MINIMUM ? AT_MOST : AT_LEAST;
}

// Choosing the operation takes longer than doing it, so the commonest pairs become one.
INLINE bool absorbs(Link *link, const Link *next) {
  const bool is_affine = link->operation == MUL_ONE && next->operation == ADD_ONE;
  if (!is_affine && !(link->operation == AT_LEAST && next->operation == AT_MOST)) return false;
  link->operation = is_affine ? AFFINE : CLAMP;
  link->uniform[1] = next->uniform[0];
  return true;
}

void EXPORT(chain_float32)(size_t count, char *out, const char *x, const char *a, const char *b, const char *c,
                           const char *d, uint32_t code) {
  const char *operands[] = {a, b, c, d};
  Link links[MOST_LINKS];
  Link *end = links;
  for (uint32_t k = 0, rest = code >> FIRST_LINK_BIT; rest != 0; k++, rest >>= LINK_BITS) {
    prepare(end, rest % (1 << LINK_BITS), operands[k], code >> (k + 1) & 1);
    if (end == links || !absorbs(end - 1, end)) end++;
  }

  const size_t bytes = padded(count) * sizeof(float);
  for (size_t at = 0; at < bytes; at += SPAN_BYTES) {
    v128_t values[SPAN];
    UNROLLED
    for (size_t i = 0; i < SPAN; i++) values[i] = load_at(x + at, i);
    for (const Link *link = links; link != end; link++) {
      const char *y = link->operand + (at & link->moves);
      const v128_t one = load(y);
      switch (link->operation) {
        case ADD:
          EACH_VALUE(wasm_f32x4_add(values[i], load_at(y, i)));
        case MUL:
          EACH_VALUE(wasm_f32x4_mul(values[i], load_at(y, i)));
        case SUB:
          EACH_VALUE(wasm_f32x4_sub(values[i], load_at(y, i)));
        case SUB_FROM:
          EACH_VALUE(wasm_f32x4_sub(load_at(y, i), values[i]));
        case DIV:
          EACH_VALUE(wasm_f32x4_div(values[i], load_at(y, i)));
        case DIV_INTO:
          EACH_VALUE(wasm_f32x4_div(load_at(y, i), values[i]));
        case MINIMUM:
          EACH_VALUE(wasm_f32x4_min(values[i], load_at(y, i)));
        case MAXIMUM:
          EACH_VALUE(wasm_f32x4_max(values[i], load_at(y, i)));
        case ADD_ONE:
          EACH_VALUE(wasm_f32x4_add(values[i], one));
        case MUL_ONE:
          EACH_VALUE(wasm_f32x4_mul(values[i], one));
        case AT_MOST:
          EACH_VALUE(wasm_f32x4_pmin(values[i], one));
        case AT_LEAST:
          EACH_VALUE(at_least(values[i], one));
        case AFFINE:
          EACH_VALUE(wasm_f32x4_add(wasm_f32x4_mul(values[i], one), load_at(y, 1)));
        case CLAMP:
          EACH_VALUE(wasm_f32x4_pmin(at_least(values[i], one), load_at(y, 1)));
        default:
          __builtin_unreachable();
      }
    }
    UNROLLED
    for (size_t i = 0; i < SPAN; i++) {
      if (i < SPAN / 2 || at + SPAN_BYTES <= bytes) store_at(out + at, i, values[i]);
    }
  }
}
