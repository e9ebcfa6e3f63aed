// These are kept apart from the schemas in limits.ts, so that a form can use them without loading
// Zod.
export const MAX_LABEL = 120;
export const MAX_PROSE = 50_000;
export const MAX_PLAYERS = 8;
