import { expect, test } from "vitest";
import { resolveValues, visibleFields } from "@/components/offers/values";
import { step } from "@/lib/engine/step";
import { monsterhearts as rules } from "@/lib/rulesets/monsterhearts";
import type { State } from "@/lib/rulesets/monsterhearts/core/state";
import { turnOffers } from "@/lib/rulesets/monsterhearts/turns";
import { everyAnswer } from "../../support/form-answers";
import { mhTable } from "./table";

type Table = ReturnType<typeof mhTable>;

const rivals = (mine: number, theirs: number) =>
  mhTable().withStrings("ana", "bo", mine).withStrings("bo", "ana", theirs);

const rollOffer = (table: Table) =>
  rules.choices(table.state, "ana").find(({ type }) => type === "roll")!;

/** The limit that Ana's form starts on, and those that it lists. Nothing, if it doesn't ask. */
function limitAsked(table: Table, move: string, target: string) {
  const { fields, example, suggested = example } = rollOffer(table);
  const values = resolveValues(fields, { move, target: table.id(target) }, suggested);
  const field = visibleFields(fields, values).find(({ name }) => name === "limit");
  return field?.kind === "one"
    ? [values.limit, field.options.map(({ value }) => value)]
    : undefined;
}

test("[roll.limit] it answers for the roller until it runs out, so only the target is waited for", () => {
  const table = rivals(5, 5).roll("ana", "turn-on", 9, "bo", { limit: 2 });
  expect([table.waiting(), table.strings("ana", "bo")]).toEqual([["bo strings"], 4]);
  expect(table.spend("bo", 1).waiting()).toEqual(["bo strings"]);
  expect(table.spend("bo", 1).waiting()).toEqual(["bo pick"]);
  expect([table.total(), table.strings("ana", "bo")]).toEqual([9, 3]);
});

test.each([
  { dice: 6, limit: 3, total: 7 },
  { dice: 6, limit: 4, total: 10 },
  { dice: 9, limit: 0, total: 9 },
  { dice: 11, limit: 4, total: 11 },
])("[roll.limit] $limit takes $dice to $total, and wastes no String", ({ dice, limit, total }) => {
  const table = rivals(5, 0).roll("ana", "run-away", dice, "bo", { limit });
  expect([table.total(), table.strings("ana", "bo")]).toEqual([total, 5 - (total - dice)]);
});

test("[roll.limit] dice that need more are put to the roller at once, and never again", () => {
  const table = rivals(5, 5).roll("ana", "turn-on", 4, "bo", { limit: 2 });
  expect(table.waiting()).toEqual(["ana strings"]);
  expect(table.spend("ana", 3).spend("bo", 1).waiting()).toEqual(["mc miss"]);
});

test("[roll.limit] nobody else can see it, and it leaves a standing order as it was", () => {
  const order = { mine: "ask", theirs: "step", budget: 2, lasts: "scene" };
  const seenByBo = (limit: number) => {
    const table = rivals(5, 5).send("ana", "set-order", order);
    table.roll("ana", "turn-on", 9, "bo", { limit });
    expect(table.state.orders).toMatchObject([{ budget: 2 }]);
    return [table.timeline("bo"), rules.view(table.state, "bo"), rules.choices(table.state, "bo")];
  };
  expect(seenByBo(1)).toEqual(seenByBo(3));
});

test("[roll.limit] the seat's next occupant is asked for themself", () => {
  const table = rivals(5, 5).roll("ana", "turn-on", 10, "bo", { limit: 3 });
  table.send("mc", "table/seat-vacated", { seat: "ana" });
  expect(table.spend("bo", 1).waiting()).toEqual(["ana strings"]);
});

test("[roll.limit] the form asks only where both sides hold Strings, and no order answers", () => {
  const table = rivals(5, 1).withStrings("ana", "cy", 1).withStrings("ana", "dean", 2);
  expect(limitAsked(table, "shut-down", "bo")).toEqual([2, [1, 2, 3, 4, 5, 0, null]]);
  expect(limitAsked(table, "shut-down", "cy")).toBeUndefined();
  expect(limitAsked(table, "shut-down", "dean")).toBeUndefined();
  expect(limitAsked(table, "gaze", "bo")).toBeUndefined();
  expect(limitAsked(table.withStrings("cy", "ana", 1), "lash-out", "cy")).toEqual([
    1,
    [1, 0, null],
  ]);
  table.send("ana", "set-order", { mine: "never", theirs: "never", budget: 1, lasts: "scene" });
  expect(limitAsked(table, "shut-down", "bo")).toBeUndefined();
});

test("[roll.limit] each scene has its own suggestion, and no example has a limit", () => {
  const table = rivals(3, 3);
  const older = table.state.scenes[0]!.id;
  table.send("ana", "set-order", { mine: "never", theirs: "never", budget: 1, lasts: "scene" });
  for (const scene of ["hall", "yard"]) table.send("mc", "table/scene-opened", { scene });
  const offer = rollOffer(table);
  const variants = Object.values(offer.scenes!).map((there) => ({ ...offer, ...there }));
  expect(variants.map(({ suggested }) => [suggested.scene, suggested.limit])).toEqual([
    [older, undefined],
    ["hall", 2],
    ["yard", 2],
  ]);
  for (const { example } of [offer, ...variants]) expect(example).not.toHaveProperty("limit");
});

test("[roll.narrate] the roller tells a hit while the target has the last step", () => {
  const closings = ({ log }: Table) => log.flatMap(rules.describe).filter(({ closes }) => closes);
  const open = () => mhTable().roll("ana", "lash-out", 7, "bo").pick("ana", "wide open");
  expect(open().waiting("harm", "narrate")).toEqual(["bo harm", "ana narrate"]);

  const toldFirst = open().byDefault("ana", "narrate");
  expect(closings(toldFirst)).toHaveLength(0);
  expect(closings(toldFirst.byDefault("bo", "harm"))).toHaveLength(1);
  expect(toldFirst.waiting("narrate")).toEqual([]);

  const toldLast = open().byDefault("bo", "harm");
  expect([closings(toldLast), toldLast.waiting("narrate")]).toEqual([[], ["ana narrate"]]);
  expect(closings(toldLast.byDefault("ana", "narrate"))).toHaveLength(1);

  const voided = open();
  voided.send("mc", "void-roll", { roll: voided.state.rolls[0]!.id });
  expect(voided.waiting("narrate")).toEqual([]);
});

/**
 * The most waits that the open roll can still take, over every answer that anyone could give. `now`
 * has the turns that can be answered within this wait, which a seat's own moves add to.
 */
function mostWaits(state: State, now: string[]): number {
  const turns = rules.turns(state).filter(({ thread }) => thread);
  const turn = turns.find(({ id }) => now.includes(id));
  if (!turn)
    return turns[0]
      ? 1 +
          mostWaits(
            state,
            turns.map(({ id }) => id),
          )
      : 0;
  const offer = turnOffers(state, turn.seat).find(({ turnId }) => turnId === turn.id)!;
  const answers = turn.kind === "miss" ? [offer.example] : everyAnswer(offer, () => "marked");
  const counts = [...answers].map((answer) => {
    const actor = { seat: turn.seat, by: "self" } as const;
    const next = step(rules, state, actor, rules.moves.parse(answer), { below: () => 0 });
    if (!next.ok) throw new Error(next.refusal.code);
    const raised = rules
      .turns(next.state)
      .filter(({ id, seat }) => seat === turn.seat && !turns.some((old) => old.id === id));
    return mostWaits(next.state, [...now, ...raised.map(({ id }) => id)]);
  });
  return Math.max(...counts);
}

test.each([
  { limit: 2, waits: 3 },
  { limit: null, waits: 8 },
])("[roll.limit] with $limit, a basic move takes at most $waits waits", ({ limit, waits }) => {
  const counts = ["turn-on", "shut-down", "lash-out", "run-away"].flatMap((move) =>
    [5, 6, 7, 8, 9, 10, 11].map((dice) => {
      const { state } = rivals(3, 3).roll("ana", move, dice, "bo", { limit });
      const own = rules.turns(state).filter(({ seat }) => seat === "ana");
      return mostWaits(
        state,
        own.map(({ id }) => id),
      );
    }),
  );
  expect(Math.max(...counts)).toBe(waits);
});

test("[roll.limit] a limit above the Strings that are held is refused", () => {
  expect(rivals(3, 1).tryRoll("ana", "turn-on", "bo", { limit: 4 })).toBe("limit-too-high");
  expect(rivals(3, 1).tryRoll("ana", "turn-on", "bo", { limit: 3 })).toBeUndefined();
});
