// The code of a chain has a bit for each input that is uniform, and then LINK_BITS for each link's operation.
#pragma once

enum { MOST_LINKS = 4, FIRST_LINK_BIT = MOST_LINKS + 1, LINK_BITS = 4 };

// Those after MAXIMUM are the kernel's own choice, for a uniform operand.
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
  AT_LEAST,
  AFFINE,
  CLAMP,
} Operation;
