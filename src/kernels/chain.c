// Up to four float32 steps in one loop, each on the result of the one before and an operand of its own. The running
// value stays in registers, and each step rounds as it does alone.
//
// `code` has a bit for each input that is uniform, and from bit 5 on, four for each step. A granule past the padding of
// each input may be read.
#include "bounds.h"
#include "kernel.h"

// js/compile/chains.js knows those up to MAXIMUM.
typedef enum {
  END,
  ADD,
  MUL,
  SUB,
  SUB_FROM,
  DIV,
  DIV_INTO,
  MINIMUM,
  MAXIMUM,
  ADD_ONE,
  MUL_ONE,
  AT_MOST,
  AT_LEAST
} Operation;

enum { MOST_STEPS = 4, SPAN = 8, SPAN_BYTES = SPAN * VECTOR_BYTES };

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
  const v128_t value = load(operand);
  for (size_t i = 0; i < SPAN; i++) link->uniform[i] = value;
  link->operand = (const char *)link->uniform;
  link->moves = 0;
  if (operation == ADD || operation == MUL) link->operation = operation == ADD ? ADD_ONE : MUL_ONE;
  if (operation >= MINIMUM && is_plain_bound(value)) link->operation = operation == MINIMUM ? AT_MOST : AT_LEAST;
}

void EXPORT(chain_float32)(size_t count, char *out, const char *x, const char *a, const char *b, const char *c,
                           const char *d, uint32_t code) {
  const char *operands[] = {a, b, c, d};
  Link links[MOST_STEPS];
  Link *end = links;
  for (int k = 0; code >> (5 + 4 * k) != 0; k++)
    prepare(end++, code >> (5 + 4 * k) & 15, operands[k], code >> (k + 1) & 1);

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
