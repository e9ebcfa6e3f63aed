// Apart from the schemas that enforce them, so that a form can know them without loading Zod.
export const MAX_LABEL = 120;
export const MAX_PROSE = 50_000;
export const MAX_PLAYERS = 8;
