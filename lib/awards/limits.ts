/** The most that one claim can earn. */
export const MAX_POINTS = 10;
/** The most details that can be marked at once, and the most posts that they can cite. */
export const MAX_DETAILS = 20;
export const MAX_CITES = 10;
