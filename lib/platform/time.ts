export const HOUR = 3_600_000;

export const DAY = 24 * HOUR;

export function after(time: Date, milliseconds: number): Date {
  return new Date(time.getTime() + milliseconds);
}

export function later(a: Date, b: Date): Date {
  return a > b ? a : b;
}
