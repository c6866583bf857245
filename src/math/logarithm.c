#include "logarithm.h"

void evaluate_logs(size_t count, double *out, const double *x, const double factor[2]) {
  const DoubleDouble both = in_both_lanes(factor);
  for (size_t i = 0; i < (count + 1) / 2; i++) {
    store_at(out, i, with_special_logs(scaled_log2(centred(load_at(x, i)), zeros(), both), load_at(x, i)));
  }
}
