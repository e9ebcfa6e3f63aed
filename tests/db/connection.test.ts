import { expect, test, vi } from "vitest";
import { database } from "@/db/connection";

test("every copy of the module shares one handle", async () => {
  const db = database();
  vi.resetModules();
  expect((await import("@/db/connection")).database()).toBe(db);
});
