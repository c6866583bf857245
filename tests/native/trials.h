// Seeded trials of an error bound. A trial returns the share of the bound that it used.
#pragma once

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { TRIALS = 60000, PRECISION = 160 };

static double uniform(double low, double high) {
  static uint64_t state = 1;
  state = state * 6364136223846793005U + 1442695040888963407U;
  return low + (high - low) * (double)(state >> 11) * 0x1p-53;
}

// From near 1 to the ends of the normal range.
static float random_base(void) { return (float)exp2(uniform(-126, 126) * exp2(-floor(uniform(0, 26)))); }

static void check(const char *name, double (*trial)(void)) {
  double most = 0;
  for (int i = 0; i < TRIALS; i++) {
    const double use = trial();
    if (!(use < 1)) {
      printf("%s: trial %d is at %g times its bound\n", name, i, use);
      exit(EXIT_FAILURE);
    }
    most = fmax(most, use);
  }
  printf("%s: %d trials use up to %.0f%% of the bound\n", name, TRIALS, 100 * most);
}
