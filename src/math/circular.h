// sin, cos and tan of doubles. An odd count is rounded up, and `out` may be x.
#pragma once

#include <stddef.h>

typedef enum { SINE, COSINE, TANGENT } Circular;

void evaluate_circular(Circular function, size_t count, double *out, const double *x);
