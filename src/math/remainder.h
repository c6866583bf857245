#pragma once

// C's fmod. The C library's takes a step for each binade between x and y, up to 2,098 of them; this takes at most
// seven.
double truncated_remainder(double x, double y);
