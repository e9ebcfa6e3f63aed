import { expect, test } from "vitest";
import { curse } from "@/lib/rulesets/curse";
import { curseTable } from "./support/table";

test("[challenge.call] the difficulty runs from 2 to K", () => {
  const table = curseTable();
  const { example } = table.offer("gm", "call-challenge")!;
  const allowed = [1, 2, 13, 14].map(
    (difficulty) => curse.moves.safeParse({ ...example, difficulty }).success,
  );
  expect(allowed).toEqual([false, true, true, false]);
  expect(table.refusal("ana", "call-challenge", { ...example })).toBe("gm-only");
  expect(table.refusal("gm", "call-challenge", { character: "nobody" })).toBe("not-in-play");
});

test("[challenge.call] a hidden difficulty is the GM's until a card is played", () => {
  const table = curseTable().challenge("ana", "focus", 9, { hidden: true });
  expect(table.entries().filter(({ says }) => table.text(says).includes("9"))).toMatchObject([
    { audience: "gm" },
  ]);
  expect(table.view("ana").challenges[0]).toMatchObject({
    difficulty: null,
    difficultyText: "hidden",
    hidden: true,
  });
  expect(table.view("gm").challenges[0]).toMatchObject({ difficulty: 9, hidden: true });
  expect(table.text(table.turns("ana")[0]!.help)).toBe(
    "Your Focus card is 2♦. The difficulty is hidden.",
  );
  expect(table.play("ana").view("ana").challenges[0]).toMatchObject({
    difficulty: 9,
    hidden: false,
  });
});

test("[challenge.call] several can be open, but a character is in one of either kind", () => {
  const table = curseTable({ players: 3 }).withBank("ana", "J♠ J♥ J♦").removal("cy");
  const call = (seat: string) => ({
    character: table.id(seat),
    task: "run",
    attribute: "stamina",
    difficulty: 3,
  });
  expect(table.refusal("gm", "call-challenges", { calls: [call("ana"), call("ana")] })).toBe(
    "called-twice",
  );
  expect(table.refusal("gm", "call-challenges", { calls: [call("ana"), call("cy")] })).toBe(
    "in-a-challenge",
  );
  table.do("gm", "call-challenges", { calls: [call("ana"), call("bo")] });
  expect(table.entries().map(({ thread }) => thread !== undefined)).toEqual([false, true, true]);
  expect(table.waiting()).toBe("ana:attempt bo:attempt gm:seal cy:declare");
  expect(table.refusal("ana", "propose-challenge", { attribute: "focus", task: "hide" })).toBe(
    "in-a-challenge",
  );
  table.do("gm", "call-off-removal");
  expect(table.refusal("gm", "open-removal", { characters: [table.id("ana")] })).toBe(
    "in-a-challenge",
  );
  expect(table.play("bo").bankCards("bo").waiting()).toBe("ana:attempt gm:narrate");
});

test("[challenge.call] a post that calls one Challenge stands in its thread", () => {
  expect(curseTable().do("gm", "call-challenges").entries()).toMatchObject([
    { opens: { kind: "Character Challenge" } },
  ]);
});

test("[challenge.call] each of several calls takes only its own character's caps and Scopes", () => {
  const table = curseTable().cap("ana", "focus", 3).cap("bo", "focus", 4);
  const { example } = table.offer("gm", "call-challenges")!;
  const [call] = "calls" in example ? example.calls : [];
  table.do("gm", "call-challenges", {
    calls: [{ ...call, ruledOut: [`${table.id("bo")}:Thief`] }],
  });
  expect(table.state.challenges[0]!.terms).toMatchObject({
    caps: [table.character("ana").caps[0]!.id],
    ruledOut: [],
  });
});

test("[challenge.call] the GM may cancel until a card is played", () => {
  const table = curseTable().challenge("ana", "focus", 2);
  const challenge = table.state.challenges[0]!.id;
  expect(table.refusal("ana", "cancel-challenge", { challenge })).toBe("cannot-cancel");
  expect(table.do("gm", "cancel-challenge").waiting()).toBe("");
  table.challenge("ana", "focus", 2);
  expect(table.refusal("gm", "cancel-challenge", { challenge })).toBe("cannot-cancel");
  expect(
    table
      .play("ana")
      .refusal("gm", "cancel-challenge", { challenge: table.state.challenges[0]!.id }),
  ).toBe("cannot-cancel");
});

test("[challenge.call] a player proposes; the GM rates it or waves it through", () => {
  const table = curseTable().do("ana", "propose-challenge");
  const { id: turn } = table.turns("gm")[0]!;
  expect(table.refusal("ana", "wave-through", { turn })).toBe("stale");
  expect(
    table.refusal("bo", "cancel-challenge", { challenge: table.state.challenges[0]!.id }),
  ).toBe("cannot-cancel");
  expect(table.refusal("gm", "rate-proposal", { caps: ["cap-0"] })).toBe("sheet-changed");
  table
    .do("gm", "rate-proposal", { attribute: "stamina", difficulty: 2 })
    .play("ana")
    .bankCards("ana");
  expect(table.bank("ana")).toBe("2♠");
  table.do("bo", "propose-challenge").do("gm", "wave-through");
  expect([table.said().at(-1), table.bank("bo")]).toEqual(["Jory manages to press on.", ""]);
  expect(table.do("bo", "propose-challenge").do("bo", "cancel-challenge").state.challenges).toEqual(
    [],
  );
});

test("[challenge.play] a total at the difficulty succeeds, and one below does not", () => {
  expect(curseTable().withPile("ana", "7♦").challenge("ana", "focus", 7).play("ana").result()).toBe(
    "success",
  );
  expect(curseTable().withPile("ana", "7♦").challenge("ana", "focus", 8).fail("ana").result()).toBe(
    "failure",
  );
});

test("[challenge.play] someone with a card can't concede, and a repeated move hits nothing", () => {
  const table = curseTable().challenge("ana", "focus", 2);
  const { example } = table.offer("ana", "play-card")!;
  expect(table.refusal("ana", "concede")).toBe("must-play");
  expect(table.refusal("ana", "bank-cards")).toBe("stale");
  expect(table.refusal("bo", "play-card", { ...example })).toBe("stale");
  table.play("ana").bankCards("ana").challenge("ana", "focus", 2);
  expect(table.refusal("ana", "play-card", { ...example })).toBe("stale");
});

test("[challenge.play] the GM narrates the result, unless it was written beforehand", () => {
  const written = { success: "It clicks.", failure: "It snaps." };
  expect(curseTable().challenge("ana", "focus", 2).play("ana").waiting()).toBe(
    "ana:keep gm:narrate",
  );
  for (const [difficulty, text] of [
    [2, "It clicks."],
    [9, "It snaps."],
  ] as const) {
    const table = curseTable().challenge("ana", "focus", difficulty, written);
    const { writings } = table;
    expect(table.entries().some(({ passage }) => passage)).toBe(false);
    const shown = (difficulty === 2 ? table.play("ana") : table.fail("ana"))
      .entries()
      .find(({ passage }) => passage)!;
    expect(writings).toContainEqual({ kind: "passage", key: shown.passage, text });
    expect([shown.narrates, table.waiting()]).toEqual([table.id("ana"), "ana:keep"]);
  }
});

test("[challenge.scope-card] each Scope adds one card, from the same pile or another", () => {
  const table = curseTable()
    .withScopes("ana", "Medic", "Nun")
    .challenge("ana", "focus", 7)
    .play("ana");
  table.addCard("ana", "focus", { scope: "Nun" });
  expect(table.said()).toEqual(["Mara adds 3♦ with “Nun” for 5 against 7."]);
  expect(table.refusal("ana", "use-scope", { scope: "Nun" })).toBe("scope-spent");
  expect(table.refusal("ana", "use-scope", { attribute: "stamina", reason: "" })).toBe(
    "needs-reason",
  );
  expect(table.addCard("ana", "stamina").result()).toBe("success");
  expect(table.bankCards("ana").bank("ana")).toBe("2♦ 3♦ 2♠");
  expect([table.pile("ana", "focus"), table.pile("ana", "stamina")]).toEqual(["4♦", "3♠"]);
});

test("[challenge.scope-card] another Attribute gives its Active Card only", () => {
  const table = curseTable().withScopes("ana", "Medic", "Nun").withPile("ana", "2♦");
  table.challenge("ana", "focus", 13).play("ana").addCard("ana", "stamina");
  expect(table.options("ana", "use-scope", "attribute")).toEqual(["stability", "humanity"]);
  expect(table.refusal("ana", "use-scope", { attribute: "stamina" })).toBe("no-card");
});

test("[challenge.scope-card] with no card or no Scope left, the failure is automatic", () => {
  const noCard = curseTable()
    .withPile("ana", "2♦")
    .withExhausted("ana", "stability", "stamina", "humanity");
  expect(noCard.challenge("ana", "focus", 9).play("ana").result()).toBe("failure");
  const noScope = curseTable().withScopes("ana", ..."abcde");
  const barred = (scopes: string) => ({
    ruledOut: [...scopes].map((scope) => `${noScope.id("ana")}:${scope}`),
  });
  expect(noScope.challenge("ana", "focus", 9, barred("abcd")).play("ana").result()).toBeNull();
  expect(noScope.addCard("ana", "focus").result()).toBe("failure");
});

test("[challenge.scope-card] a Joker committed unseen is resolved, and the card under it is played", () => {
  const table = curseTable().withPile("ana", "2♦ red 9♦").challenge("ana", "focus", 11).play("ana");
  expect(table.addCard("ana", "focus").result()).toBe("success");
  expect(table.player("ana").jokers).toHaveLength(1);
});

test("[challenge.scope-card] with nothing under that Joker, the Scope is still unused", () => {
  const table = curseTable()
    .withPile("ana", "2♦ black")
    .withExhausted("ana", "stability", "humanity");
  const { id } = table.challenge("ana", "focus", 4).play("ana").turns("ana")[0]!;
  expect(table.addCard("ana", "focus").turns("ana")[0]!.id).not.toBe(id);
  expect(table.addCard("ana", "stamina", { scope: "Medic" }).result()).toBe("success");
});

test("[challenge.scope-claim] the GM can rule a Scope out when calling", () => {
  const table = curseTable();
  expect(table.refusal("gm", "call-challenge", { ruledOut: [`${table.id("ana")}:Spy`] })).toBe(
    "sheet-changed",
  );
  table.challenge("ana", "focus", 5, { ruledOut: [`${table.id("ana")}:Medic`] }).play("ana");
  expect(table.refusal("ana", "use-scope", { scope: "Medic", attribute: "focus" })).toBe(
    "scope-spent",
  );
});

test("[challenge.scope-claim] as an option, each claim waits for the GM", () => {
  const claimed = () =>
    curseTable({ scopeClaims: "wait" })
      .challenge("ana", "focus", 5)
      .play("ana")
      .addCard("ana", "focus");
  expect([claimed().waiting(), claimed().pile("ana", "focus")]).toEqual(["gm:claim", "3♦ 4♦"]);
  expect(claimed().refusal("ana", "refresh", { attribute: "stamina", pay: "between" })).toBe(
    "pile-busy",
  );
  expect(claimed().do("gm", "judge-scope", { applies: true }).result()).toBe("success");
  const denied = claimed().do("gm", "judge-scope", { applies: false });
  expect([denied.waiting(), denied.offer("ana", "use-scope")]).toEqual(["ana:short", undefined]);
});

test("[challenge.require-scope] the player names a Scope, defines one, or gives up", () => {
  const demanded = (terms = {}) =>
    curseTable().challenge("ana", "focus", 5, { needsScope: true, ...terms });
  expect(demanded().refusal("ana", "play-card", { scope: undefined })).toBe("needs-scope");
  expect(demanded().refusal("ana", "play-card", { scope: "Spy" })).toBe("needs-scope");
  expect(demanded().play("ana").addCard("ana", "focus", { scope: "Medic" }).result()).toBe(
    "success",
  );
  const conceded = demanded().do("ana", "concede");
  expect([conceded.pile("ana", "focus"), conceded.waiting()]).toEqual(["2♦ 3♦ 4♦", "gm:narrate"]);
  const barred = demanded({ ruledOut: [`${curseTable().id("ana")}:Medic`] });
  expect(barred.offer("ana", "play-card")).toBeUndefined();
  expect(barred.do("ana", "define-scope", { scope: "Spy" }).play("ana").said()[0]).toContain(
    "with “Spy”",
  );
});

test("[challenge.require-scope] where claims wait, the GM rules on a Scope only once", () => {
  const named = () =>
    curseTable({ scopeClaims: "wait" })
      .challenge("ana", "focus", 5, { needsScope: true })
      .play("ana");
  expect(named().do("gm", "judge-scope", { applies: false }).waiting()).toBe("ana:attempt");
  expect(named().do("gm", "judge-scope").addCard("ana", "focus").result()).toBe("success");
});
