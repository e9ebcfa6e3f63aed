import { expect, test } from "vitest";
import { curseTable } from "./support/table";

/** Mara has just fallen. The GM has the death to tell, and Ana her last words. */
const fallen = () => curseTable().removal().toDraw("A♣");

test("[character.replace] a seat that is retired before its last words is asked nothing more", () => {
  const table = fallen().retire("ana");
  expect(table.waiting()).toBe("gm:narrate");
  expect(table.do("gm", "narrate").waiting()).toBe("");
});

test("[character.replace] a death whose teller is retired doesn't hold up the new character", () => {
  const table = fallen();
  table.rig(({ narrations }) => Object.assign(narrations[0]!, { seat: "bo" }));
  expect(table.do("ana", "last-words").waiting()).toBe("bo:narrate");
  expect(table.retire("bo").waiting()).toBe("ana:character");
});

test("[character.replace] nobody is asked for a new character once the story has ended", () => {
  const table = fallen().do("ana", "last-words").do("gm", "end-story");
  expect([table.waiting(), table.state.requests]).toEqual(["", []]);
});
