import { expect, test } from "vitest";
import { ORIGINALS } from "@/lib/rulesets/monsterhearts/skins/originals";
import { mhTable } from "./table";

/** The MC has highlighted hot and volatile for everyone. */
function highlighted() {
  const table = mhTable();
  for (const seat of ["ana", "bo", "cy"]) table.byDefault(seat, "backstory");
  for (let n = 0; n < 3; n++)
    table.answer("mc", "highlight", "highlight", { stats: ["hot", "volatile"] });
  return table;
}

test("[xp.highlight] rolling a highlighted stat marks experience, even on a miss", () => {
  const table = highlighted().roll("ana", "run-away", 2).roll("bo", "gaze", 12);
  expect([table.sheet("ana").experience, table.sheet("bo").experience]).toEqual([1, 0]);
});

test("[xp.highlight] the player with the most Strings picks one, and the old pair holds until both have", () => {
  const table = highlighted().withStrings("bo", "ana", 2).withStrings("cy", "ana", 1);
  table.withStrings("ana", "cy", 1).withStrings("bo", "cy", 1).endSession();
  expect(table.waiting("highlight")).toEqual(["bo highlight", ...Array(3).fill("mc highlight")]);
  table.answer("bo", "highlight", "highlight", { stats: ["dark"] });
  expect(table.sheet("ana").highlights).toEqual(["hot", "volatile"]);
  expect(
    table.attempt("mc", "highlight", { turn: table.turn("mc", "highlight").id, stats: ["dark"] }),
  ).toBe("wrong-stats");
  expect(table.byDefault("mc", "highlight").sheet("ana").highlights).toEqual(["dark", "hot"]);
});

test("[xp.once-per-scene] each stat and each move gives experience once in a scene", () => {
  const table = highlighted();
  const play = () =>
    table.roll("ana", "run-away", 10).roll("ana", `${table.plain()}/Stare`, 10, "bo").sheet("ana")
      .experience;
  expect([play(), play()]).toEqual([2, 2]);
  table.nextScene();
  expect(play()).toBe(4);
});

test("[xp.once-per-scene] a move counts in the scene that it is made in, or else in the newest", () => {
  const table = highlighted();
  for (const scene of ["hall", "yard"]) table.send("mc", "table/scene-opened", { scene });
  const run = (scene?: string) =>
    table.roll("ana", "run-away", 10, undefined, { scene }).sheet("ana").experience;
  expect([run("hall"), run("hall"), run(), run("yard")]).toEqual([1, 1, 2, 2]);
  expect(table.tryRoll("ana", "run-away", undefined, { scene: "gone" })).toBe("scene-closed");
});

test("[xp.advance] costs 5, the rest carries over, and each entry is bought once", () => {
  const table = mhTable().withExperience("ana", 4);
  const raise = { advance: 0, stat: "hot" };
  expect(table.attempt("ana", "advance", raise)).toBe("no-advance");
  expect(table.withExperience("ana", 11).waiting("advance")).toEqual(["ana advance"]);
  expect(table.send("ana", "advance", raise).sheet("ana")).toMatchObject({
    experience: 6,
    stats: { hot: 1 },
  });
  expect(table.attempt("ana", "advance", raise)).toBe("no-advance");
  const { id, skin } = ORIGINALS[0]!;
  table.send("ana", "advance", { advance: 4, otherMove: `${id}/${skin.moves[0]!.name}` });
  expect(table.sheet("ana").moves.at(-1)!.skin).toBe(id);
});

const REWRITE = { advance: "darkest-self", text: "Sulk.", escape: "Tea." };

test("[season.unlock] a fifth advance opens Season Advances to all, until the next session has ended", () => {
  const table = mhTable().withExperience("bo", 5).withExperience("cy", 5);
  expect(table.attempt("bo", "season-advance", REWRITE)).toBe("locked");
  table.toSeasonsEnd().endSession().send("bo", "season-advance", REWRITE).endSession();
  expect(table.attempt("cy", "season-advance", REWRITE)).toBe("locked");
  expect([table.state.season.number, table.sheet("ana").advances]).toEqual([2, 0]);
});

test("[season.advance] each character takes one: a rewrite, a retirement or a new Skin", () => {
  const table = mhTable().toSeasonsEnd().withExperience("bo", 10).withExperience("cy", 5);
  expect(table.send("bo", "season-advance", REWRITE).sheet("bo")).toMatchObject({
    experience: 5,
    darkestSelf: { script: "Sulk." },
  });
  expect(table.attempt("bo", "season-advance", { advance: "retire" })).toBe("locked");
  expect(table.send("cy", "season-advance", { advance: "retire" }).waiting("character")).toEqual([
    "cy character",
  ]);

  const { id, skin } = ORIGINALS[0]!;
  const { stats, bought } = table.sheet("ana");
  table.send("ana", "change-skin", {
    skin: id,
    moves: skin.moves.slice(0, 4).map(({ name }) => name),
  });
  expect(table.sheet("ana")).toMatchObject({
    skin: id,
    stats,
    bought,
    sexMove: skin.sexMove,
    moves: Array(4).fill({ skin: id }),
  });
});
