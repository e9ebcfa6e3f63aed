/** Whether mail that waits this long can come after its turn has run out. */
export function mayMissTurns(waitHours: number, turnHours: number | null): boolean {
  return turnHours !== null && waitHours >= turnHours;
}

export const DIGEST_WAIT_HOURS = 24;
