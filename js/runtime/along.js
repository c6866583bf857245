// The state of along.h, as the binding sees it.

export const ALONG_BYTES = 1 << 16;
/** Follow the state, for exact sums of columns that take several blocks. */
export const DIGIT_BYTES = 9 << 16;

// Its first words.
export const ROWS = 0;
export const LENGTH = 1;
export const WIDTH = 2;
export const POSITION = 3;
export const WHOLE_LENGTH = 4;
export const IS_FRESH = 5;
export const DOUBTS = 6;
