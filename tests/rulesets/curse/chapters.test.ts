import { expect, test } from "vitest";
import { chapters, merged } from "@/lib/rulesets/curse/chapters";

// The chapters' tables are merged by key, so a repeated type would silently replace the first.
test.each(["handlers", "evolvers"] as const)("no two chapters have %s for the same type", (key) => {
  const types = chapters.flatMap((chapter) => Object.keys(chapter[key]));
  expect(types.length).toBeGreaterThan(50);
  expect(types).toEqual(Object.keys(merged(key)));
});
