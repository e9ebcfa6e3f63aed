export const BANK_SIZE = 3;

/** The most Character Challenges that the GM can line up for one character. */
export const MAX_LINE_UP = 3;

export const MAX_SCOPES = 5;

/** The most points that a move may name. In standing orders, it means "all that I have". */
export const MAX_POINTS = 999;
