// The room that the binding keeps for the tables of powers.
#pragma once

enum {
  // How many exponents pow_channels_float32 tells apart.
  MOST_CHANNELS = 4,
  // For each, rounded up to a cache line.
  EXPONENT_TABLE_BYTES = 20544,
  // The same with the table of window.h.
  WINDOW_TABLE_BYTES = 184448,
  HALF_LOG_BYTES = 1 << 17,
};
