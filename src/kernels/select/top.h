#pragma once

#include <stdint.h>

// One of the best elements of a row.
typedef struct {
  // The greater is the better. In a result, the element's bits stand here.
  int64_t key;
  uint32_t index;
  // The element's top bit, which the key of a zero lacks.
  uint32_t sign;
} Ranked;
