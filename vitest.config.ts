import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": fileURLToPath(new URL(".", import.meta.url)) } },
  test: {
    include: ["tests/**/*.test.{ts,tsx}"],
    // Room for a database to start on a busy machine. No test measures speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
