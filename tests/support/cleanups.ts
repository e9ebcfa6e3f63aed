/**
 * Run when the test file ends, last first.
 * Unlike a Vitest hook, a cleanup can be added at any time.
 */
export const cleanups: (() => unknown)[] = [];
