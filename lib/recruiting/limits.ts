/** The most characters in an application or in content notes. */
export const MAX_WORDS = 1000;
export const MAX_WAITING = 50;
export const APPLICATIONS_PER_DAY = 10;
