// The codes, offsets and sizes that the binding shares with the kernels. constants.js writes them out as JS.
#include <stddef.h>

#include "kernels/along/along.h"
#include "kernels/along/exact.h"
#include "kernels/along/exact_products.h"
#include "kernels/chain.h"
#include "kernels/move.h"
#include "kernels/pow/table_sizes.h"
#include "kernels/select/top.h"

#define SHARE_AS(name, value) \
  __attribute__((export_name(#name))) int32_t value_of_##name(void) { return value; }
#define SHARE(name) SHARE_AS(name, name)
#define SHARE_WORD(name, field) SHARE_AS(name, offsetof(Along, field) / sizeof(int32_t))

SHARE(GRANULE)
SHARE(VECTOR_BYTES)
SHARE(LONG_AXIS)

SHARE_AS(ALONG_BYTES, sizeof(Along))
SHARE_AS(FLOAT32_DIGIT_BYTES, FLOAT32_DIGITS * sizeof(int64_t))
SHARE_AS(FLOAT64_DIGIT_BYTES, FLOAT64_DIGITS * sizeof(int64_t))
SHARE(MOST_COLUMNS)
SHARE_WORD(ROWS, rows)
SHARE_WORD(LENGTH, length)
SHARE_WORD(WIDTH, width)
SHARE_WORD(POSITION, position)
SHARE_WORD(WHOLE_LENGTH, whole_length)
SHARE_WORD(IS_FRESH, is_fresh)
SHARE_WORD(DOUBTS, doubts)
SHARE_WORD(INNER_ROWS, inner_rows)
SHARE(SAME_INNER_ROWS)
SHARE(SAME_OUTER_ROWS)
SHARE(OF_COMPLEX)
SHARE(MEAN)
SHARE(OF_FLOATS)
SHARE(OF_UNSIGNED)
SHARE(GREATEST)
SHARE(INDEX)
SHARE(OF_SQUARES)
SHARE_AS(RANKED_BYTES, sizeof(Ranked))
SHARE_AS(RANKED_INDEX_BYTE, offsetof(Ranked, index))

SHARE_AS(FLOAT32_PRODUCT_DIGIT_BYTES, FLOAT32_PRODUCT_DIGITS * sizeof(int64_t))
SHARE_AS(FLOAT64_PRODUCT_DIGIT_BYTES, FLOAT64_PRODUCT_DIGITS * sizeof(int64_t))
SHARE(SIGNED_FACTOR)
SHARE(UNSIGNED_FACTOR)
SHARE(FACTOR_BITS)
SHARE(FOR_FLOAT32)
SHARE(FOR_HALF)

SHARE(MOST_LINKS)
SHARE(FIRST_LINK_BIT)
SHARE(LINK_BITS)
SHARE_AS(LINK_ADD, ADD)
SHARE_AS(LINK_MUL, MUL)
SHARE_AS(LINK_SUB, SUB)
SHARE_AS(LINK_SUB_FROM, SUB_FROM)
SHARE_AS(LINK_DIV, DIV)
SHARE_AS(LINK_DIV_INTO, DIV_INTO)
SHARE_AS(LINK_MINIMUM, MINIMUM)
SHARE_AS(LINK_MAXIMUM, MAXIMUM)

SHARE(MOST_CHANNELS)
SHARE(EXPONENT_TABLE_BYTES)
SHARE(WINDOW_TABLE_BYTES)
SHARE(HALF_LOG_BYTES)
