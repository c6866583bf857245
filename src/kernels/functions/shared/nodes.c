#include "nodes.h"

double exp_at_nodes[EXP_NODES + 1];

void fill_nodes(void (*kernel)(size_t, double *, const double *), double *table, int count, double start, double step) {
  if (table[1] != 0) return;
  for (int i = 0; i < count; i++) table[i] = start + i * step;
  kernel(count, table, table);
}

void fill_exp_nodes(void) { fill_nodes(exp_float64, exp_at_nodes, EXP_NODES, EXP_START, 1.0 / EXP_STEPS); }
