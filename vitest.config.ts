import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": fileURLToPath(new URL(".", import.meta.url)) } },
  test: {
    include: ["tests/**/*.test.{ts,tsx}"],
    // Vitest would leave one core idle, which on a small machine is half of them.
    maxWorkers: "100%",
    // Room for a database to start on a busy machine. No test measures speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
