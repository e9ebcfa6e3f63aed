import { expect, test } from "vitest";
import { curseTable } from "./support/table";

const openers = () => curseTable({ openers: ["ana", "bo"] });
const opened = () =>
  openers().withPile("ana", "5♣ 2♣").do("ana", "open-gateway").play("ana").bankCards("ana");
const noticed = () => openers().withThreshold("3♠").do("gm", "break-rule", { points: 3 });

test("[between.pool] the GM adds points with a reason, and the pool never goes below 0", () => {
  const table = curseTable().do("gm", "break-rule", { points: 2, reason: "They sang a hymn!" });
  expect([table.view("ana").pool, table.said()[0]]).toEqual([
    2,
    "His rules are broken: They sang a hymn!",
  ]);
  expect(table.removal().toDraw("A♦").pool).toBe(0);
  expect(table.said()).toContain(
    "The GM loses 2 Between points from that outcome; the pool holds 0.",
  );
});

test("[between.notice] He notices when a gain reaches the threshold, and only the GM knows", () => {
  expect(curseTable().do("gm", "break-rule", { points: 9 }).turns()).toEqual([]);
  const table = curseTable().do("gm", "break-rule", { points: 10 });
  expect(table.turns()).toMatchObject([{ seat: "gm", kind: "notice", audience: "gm" }]);
  expect(table.entries().at(-1)).toMatchObject({ rule: "between.notice", audience: "gm" });
  const unnoticed = curseTable().withPool(10);
  expect([table.view("ana"), table.state.serial]).toEqual([
    unnoticed.view("ana"),
    unnoticed.state.serial,
  ]);
});

test("[between.notice] His gateway adds no point; the card is shown and replaced; the pool stays", () => {
  const table = noticed().withGmNext("2♥");
  const { example } = table.offer("gm", "answer-notice")!;
  table.do("gm", "answer-notice");
  expect(table.said()[1]).toBe("The secret card was 3♠, for 3 points. The GM draws another.");
  expect(table.state).toMatchObject({
    pool: 3,
    threshold: "2♥",
    gateways: [{ opener: { who: "him" } }],
    gmDeck: { discards: ["3♠"] },
  });
  expect(table.refusal("gm", "answer-notice", { ...example })).toBe("stale");
  table.withPile("ana", "9♦").do("ana", "meditate").play("ana").bankCards("ana");
  expect([table.pool, table.state.notice]).toEqual([2, null]);
  expect(table.do("gm", "break-rule").view("gm").secrets!.notice).toBe("due");
  expect(table.refusal("gm", "answer-notice", { ...example })).toBe("stale");
});

test.each([
  ["ignore", "Then He looks away."],
  ["warn", "He gives a warning."],
  ["watch", "He goes on watching."],
  ["send", "He sends Them."],
])("[between.notice] the GM may answer %s", (answer, words) => {
  expect(noticed().do("gm", "answer-notice", { answer }).said()[0]).toBe(
    `A shadow opens nearby, and He looks in. ${words}`,
  );
});

test("[between.notice] the new threshold comes from a rebuilt deck if only Jokers are left", () => {
  expect(noticed().withGmOnly("red").do("gm", "answer-notice").state.gmDeck.discards).toEqual([]);
});

test("[between.notice] one caused in a Challenge waits for its end, even if the pool falls", () => {
  const table = curseTable()
    .withPool(9)
    .challenge("bo", "focus", 2)
    .removal()
    .refresh("ana", "focus")
    .do("gm", "draw-cards");
  expect([
    table.pool,
    table.view("gm").secrets!.notice,
    table.offer("gm", "answer-notice"),
  ]).toEqual([9, "waiting", undefined]);
  expect(table.refusal("gm", "answer-notice", { turn: "notice-1", answer: "warn" })).toBe("stale");
  expect(table.do("gm", "call-off-removal").waiting()).toBe("bo:attempt gm:notice");
  const character = curseTable().withPool(9).challenge("ana", "focus", 2).refresh("ana", "stamina");
  expect([character.waiting(), character.do("gm", "cancel-challenge").waiting()]).toEqual([
    "ana:attempt",
    "gm:notice",
  ]);
});

test("[between.notice] only one is pending at a time", () => {
  expect(noticed().challenge("ana", "focus", 2).refresh("ana", "stamina").waiting()).toBe(
    "ana:attempt gm:notice",
  );
});

test("[between.meditate] a Focus 6 takes 1 point from the pool, with no free keep", () => {
  const calm = (card: string) =>
    curseTable().withPool(2).withPile("ana", card).do("ana", "meditate");
  expect([calm("6♦").play("ana").pool, calm("5♦").fail("ana").pool]).toEqual([1, 2]);
  expect(calm("K♦").play("ana").refusal("ana", "keep-free")).toBe("not-free");
  expect(calm("K♦").play("ana").waiting()).toBe("ana:keep ana:narrate");
});

test("[between.meditate] each player tries once between two of the GM's story posts", () => {
  const table = curseTable();
  expect(table.tell({ type: "table/gm-narrated" }).events).toEqual([]);
  table
    .challenge("bo", "focus", 2)
    .play("bo")
    .bankCards("bo")
    .do("ana", "meditate")
    .fail("ana")
    .bankCards("ana");
  expect([table.refusal("ana", "meditate"), table.offers("bo", "meditate").length]).toEqual([
    "meditated",
    1,
  ]);
  expect(
    table.tell({ type: "table/gm-narrated" }).do("ana", "meditate").state.challenges,
  ).toHaveLength(1);
});

test("[between.conditions] the GM's standing increase is public, and stops at K", () => {
  const strained = (increase: number) => openers().do("gm", "set-strain", { increase });
  expect(strained(2).view("ana").strain).toEqual({ increase: 2, mustPropose: false });
  expect(strained(2).do("ana", "open-gateway").view().challenges[0]!.difficulty).toBe(7);
  expect(strained(11).do("ana", "meditate").view().challenges[0]!.difficulty).toBe(13);
});

test("[between.conditions] the GM can require a proposal, or a player can ask; the effects still follow", () => {
  const table = openers()
    .withPool(2)
    .do("gm", "set-strain", { increase: 1, mustPropose: true })
    .do("ana", "meditate");
  expect(table.offer("gm", "rate-proposal")!.example).toMatchObject({ difficulty: 7 });
  expect(table.do("gm", "wave-through").pool).toBe(1);
  const asked = openers()
    .do("ana", "open-gateway", { ask: true })
    .do("gm", "rate-proposal", { difficulty: 2 });
  expect(asked.play("ana").state.gateways).toHaveLength(1);
});

test("[gate.open] only an Opener Opens: Stability 5, or 6 for a room, and it adds 1 point", () => {
  expect(curseTable().refusal("ana", "open-gateway", { place: "here" })).toBe("not-an-opener");
  const table = opened();
  expect([table.pool, table.view().gateways]).toMatchObject([
    1,
    [{ opener: { character: table.id("ana") }, place: "in a deep shadow" }],
  ]);
  const room = openers()
    .withPile("ana", "5♣")
    .do("ana", "open-gateway", { room: true })
    .fail("ana");
  expect([room.pool, room.state.gateways, room.view().challenges[0]!.difficulty]).toEqual([
    0,
    [],
    6,
  ]);
});

test("[gate.open] an NPC's gateway adds a point too", () => {
  const table = curseTable();
  const [opener, dead] = [table.npc("Lark"), table.fallen("Pike")];
  expect(table.refusal("gm", "npc-gateway", { opener: dead })).toBe("no-such-npc");
  expect(table.do("gm", "npc-gateway", { opener }).said()[0]).toBe(
    "Lark Opens a gateway: in a deep shadow.",
  );
  expect(table.do("gm", "npc-gateway").said()[0]).toBe(
    "A stranger Opens a gateway: in a deep shadow.",
  );
  expect([table.pool, table.do("gm", "close-gateway").state.gateways]).toMatchObject([
    2,
    [{ opener: { who: "stranger" } }],
  ]);
});

test("[gate.open] anyone who isn't in a Challenge steps through, and the app tracks who is inside", () => {
  const table = curseTable().do("gm", "npc-gateway");
  const { example } = table.offer("ana", "cross-gateway")!;
  const inside = () => table.view().players.map(({ character }) => character!.inBetween);
  expect(table.do("ana", "cross-gateway").refusal("ana", "cross-gateway", { ...example })).toBe(
    "stale",
  );
  expect(inside()).toEqual([true, false]);
  expect(table.do("ana", "cross-gateway").said()).toEqual(["Mara steps out of the Between."]);
  expect(table.challenge("bo", "focus", 2).refusal("bo", "cross-gateway", { ...example })).toBe(
    "in-a-challenge",
  );
  expect(table.do("gm", "close-gateway").refusal("ana", "cross-gateway", { ...example })).toBe(
    "no-such-gateway",
  );
});

test("[gate.close] an Opener closes their own freely, and another's with Stability 5", () => {
  const own = opened();
  const { example } = own.offer("ana", "close-gateway")!;
  expect(own.do("ana", "close-gateway").state).toMatchObject({ gateways: [], challenges: [] });
  for (const seat of ["ana", "gm"])
    expect(own.refusal(seat, "close-gateway", { ...example })).toBe("no-such-gateway");
  expect(opened().do("bo", "close-gateway").fail("bo").state).toMatchObject({
    pool: 1,
    gateways: [{}],
  });
  expect(opened().withPile("bo", "5♣").do("bo", "close-gateway").play("bo").state).toMatchObject({
    pool: 1,
    gateways: [],
  });
  const plain = curseTable().do("gm", "npc-gateway");
  expect(plain.refusal("ana", "close-gateway", { gateway: plain.state.gateways[0]!.id })).toBe(
    "not-an-opener",
  );
});

test("[gate.close] a gateway that closed meanwhile isn't closed twice", () => {
  const table = opened()
    .withPile("bo", "5♣")
    .do("bo", "close-gateway")
    .do("ana", "close-gateway")
    .play("bo");
  expect(table.said().join()).not.toContain("closes a gateway");
});

test("[gate.close] His takes a K, and adds 3 points whether or not it closes", () => {
  const closing = (card: string) =>
    noticed()
      .withGmNext("A♠")
      .do("gm", "answer-notice")
      .withPile("ana", card)
      .do("ana", "close-gateway");
  expect(closing("Q♣").fail("ana").state).toMatchObject({ pool: 6, gateways: [{}] });
  expect(closing("K♣").play("ana").state).toMatchObject({ pool: 6, gateways: [] });
});

const inside = () => curseTable().do("gm", "npc-gateway").do("ana", "cross-gateway");

test.each(
  Object.entries({ home: 2, known: 4, visited: 6, passed: 10, studied: 11, read: 12, heard: 13 }),
)("[gate.navigate] a place that is %s takes a Focus %i", (destination, difficulty) => {
  expect(inside().do("ana", "navigate", { destination }).view().challenges).toMatchObject([
    { attribute: "focus", difficulty },
  ]);
});

test("[gate.navigate] each failure adds 1 point and banks its card, and the player may try again", () => {
  expect(inside().refusal("bo", "navigate", { place: "home", destination: "home" })).toBe(
    "not-between",
  );
  const table = inside().do("ana", "navigate").fail("ana").bankCards("ana");
  expect([table.pool, table.bank("ana")]).toEqual([2, "2♦"]);
  expect(table.do("ana", "navigate", { destination: "home" }).play("ana").pool).toBe(2);
});

test("[gate.close] the named gateway closes, and another's needs a Stability card to play", () => {
  const table = opened().do("gm", "npc-gateway");
  const [own, strangers] = table.state.gateways.map(({ id }) => `gateway:${id}`);
  expect(table.text(table.offer("ana", "close-gateway", strangers)!.cost)).toBe(
    "Difficulty 5 in Stability",
  );
  table.withExhausted("ana", "stability");
  expect(table.offers("ana", "close-gateway").map(({ subject }) => subject)).toEqual([own]);
  expect(table.do("gm", "close-gateway", { subject: strangers }).state.gateways).toMatchObject([
    { opener: { who: "character" } },
  ]);
});
