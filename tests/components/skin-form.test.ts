import { expect, test } from "vitest";
import { items, part, problemOf } from "@/components/monsterhearts/skins/editor/binding";
import { draftOf, versionsIn } from "@/components/monsterhearts/skins/editor/drafts";
import {
  changedTo,
  EFFECT_MENU,
  menuName,
} from "@/components/monsterhearts/skins/editor/effect-menu";
import {
  BLANK_MOVE,
  BLANK_SKIN,
  formOf,
  lacksTarget,
  skinOf,
} from "@/components/monsterhearts/skins/editor/form";
import { reconcile } from "@/components/seat/draft-store/reconcile";
import { BASIC_MOVES } from "@/lib/rulesets/monsterhearts/rulebook/basic-moves";
import { GROWN_MOVES } from "@/lib/rulesets/monsterhearts/rulebook/growing-up";
import { checkSkin } from "@/lib/rulesets/monsterhearts/skins/check";
import { ORIGINALS } from "@/lib/rulesets/monsterhearts/skins/originals";
import { effect } from "@/lib/rulesets/monsterhearts/skins/schema";

const SKINS = ORIGINALS.map(({ skin }) => skin);
const EVERY_MOVE = {
  ...SKINS[0]!,
  name: "A Skin of the basic and Growing Up moves",
  moves: Object.values({ ...BASIC_MOVES, ...GROWN_MOVES }),
};

test.each([...SKINS, EVERY_MOVE])(
  "[skin.editor] $name goes through the form and its draft unchanged",
  (skin) => {
    const [form] = versionsIn(draftOf([formOf(skin)]));
    expect(checkSkin(skinOf(form!))).toEqual({ ok: true, skin });
  },
);

test("the menu has every effect, for each person whom it can fall on", () => {
  const all = effect.options.flatMap(({ shape }) =>
    ("who" in shape ? shape.who.options : [undefined]).map((who) => `${shape.do.value} ${who}`),
  );
  const menu = Object.values(EFFECT_MENU).flatMap((group) => Object.values(group));
  const listed = menu.map((it) => `${effect.parse(it).do} ${"who" in it ? it.who : undefined}`);
  expect(listed.sort()).toEqual(all.sort());
});

test("an effect that is turned on the other person keeps its words", () => {
  const changed = changedTo("You get a Condition", { do: "condition", who: "them", name: "seen" });
  expect(changed).toEqual({ do: "condition", who: "you", name: "seen" });
  expect(menuName(changed)).toBe("You get a Condition");
});

test("what is switched off stays out of the Skin, and a result with an effect needs no words", () => {
  const effects = [{ do: "experience", who: "you" } as const];
  const strong = { ...BLANK_MOVE.strong, text: "Typed for a roll." };
  const move = { ...BLANK_MOVE, name: "Brood", text: "When you brood.", strong };
  const moves = [{ ...move, form: "trigger" as const, result: { ...move.result, effects } }];
  expect(skinOf({ ...BLANK_SKIN, moves }).moves).toEqual([
    {
      form: "trigger",
      name: "Brood",
      text: "When you brood.",
      target: "anyone",
      result: { text: "{you} uses Brood.", effects },
    },
  ]);
});

test("a fault reaches its own field and no other", () => {
  const checked = checkSkin(skinOf({ ...BLANK_SKIN, name: "The Lodger" }));
  const form = { value: BLANK_SKIN, set() {}, faults: checked.ok ? [] : checked.faults };
  const strong = part(items(part(form, "moves"))[0]!, "strong");
  expect(problemOf(part(strong, "text"))).toBe("This can't be empty.");
  expect([part(form, "name"), strong].map(problemOf)).toEqual([undefined, undefined]);
});

test("when two devices write one Skin at once, both versions are kept", () => {
  const [phone, desk] = ["One\n\ntwo", "Three"].map((pitch) => ({ ...BLANK_SKIN, pitch }));
  const { copy } = reconcile(
    "own/skin/new",
    { body: draftOf([phone!]), savedAt: 1, isDirty: true },
    { body: draftOf([desk!]), savedAt: 2 },
  );
  expect(versionsIn(copy.body)).toEqual([phone, desk]);
});

test("a move that involves them is warned of only when it is aimed at nobody", () => {
  const { moves } = formOf(EVERY_MOVE);
  expect(moves.filter(lacksTarget)).toEqual([]);
  const warned = moves.filter((move) => lacksTarget({ ...move, target: "none" }));
  expect(warned).toEqual(moves.filter(({ target }) => target !== "none"));
});
