#pragma once

#include "kernel.h"

// Shorter axes do not repay working out a shuffle.
enum { LONG_AXIS = 64 };

// The strides are in bytes.
typedef struct {
  int32_t length, to, from;
} Axis;

// Copies elements of `size` bytes between any two layouts. It is quickest where `inner` is the target's densest axis.
// It may read 15 bytes past an element, but writes only the elements.
void move_matrix(char *to, const char *from, int32_t size, Axis inner, Axis outer);
