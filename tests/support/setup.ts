// Runs before each test file. The next file may share this worker, so nothing is left behind.
import { afterAll, vi } from "vitest";
import { cleanups } from "./cleanups";

afterAll(async () => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.useRealTimers();
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
});
