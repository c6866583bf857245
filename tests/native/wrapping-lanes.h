// Included first in the sanitized build. Lanes wrap by definition, which SIMDe writes as signed overflow, so that one
// check is lifted inside its functions and nowhere else.
#pragma once

#define SIMDE_ENABLE_NATIVE_ALIASES
#define SIMDE_NO_NATIVE
#include <simde/simde-common.h>

#undef SIMDE_FUNCTION_ATTRIBUTES
#define SIMDE_FUNCTION_ATTRIBUTES __attribute__((no_sanitize("signed-integer-overflow"), unused)) static
