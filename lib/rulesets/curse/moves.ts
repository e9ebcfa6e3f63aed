import { z } from "zod";
import { label, MAX_PLAYERS, optionalLabel, optionalProse, prose } from "@/lib/engine/limits";
import { ATTRIBUTES, KING } from "./cards";
import { MAX_WICK } from "./options";
import { CONDITIONS, STOP_REASONS } from "./removal/state";
import { QUESTIONS } from "./state";

export const MAX_SCOPES = 5;
export const MAX_POINTS = 999;
export const MAX_GAIN = 20;
export const MAX_INCREASE = KING - 2;
export const DESTINATIONS = [
  "home",
  "known",
  "visited",
  "passed",
  "studied",
  "read",
  "heard",
] as const;
export const NOTICE_ANSWERS = ["ignore", "warn", "watch", "send"] as const;
export const PLANS = ["none", "stay", "succeed", "gentle", "merciless", "last"] as const;

/** An id, or the value of one of an offer's options. */
const name = z.string().max(300);
const names = z.array(name).max(200);
const turn = name;
const flag = z.boolean().default(false);
const attribute = z.enum(ATTRIBUTES);
const condition = z.enum(CONDITIONS);
const cardValue = z.int().min(2).max(KING);
const points = z.int().min(0).max(MAX_POINTS);
const rating = z.int().min(1).max(5);
const plan = z.enum(PLANS).default("none");

function perAttribute<Schema extends z.ZodType>(schema: Schema) {
  return { focus: schema, stability: schema, stamina: schema, humanity: schema };
}

function move<Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  return z.object({ type: z.literal(type), ...shape });
}

const build = {
  ratings: z.object(perAttribute(rating)),
  opener: flag,
  scopes: z.array(label).min(1).max(MAX_SCOPES),
};
const person = { name: label, history: optionalProse.default("") };
const cap = { attribute, max: cardValue, circumstance: label };
const bids = perAttribute(name.default("none"));

const terms = {
  attribute,
  difficulty: z.union([cardValue, z.literal("effort")]),
  hidden: flag,
  needsScope: flag,
  ruledOut: names.default([]),
  caps: names.default([]),
  success: optionalProse.default(""),
  failure: optionalProse.default(""),
};
const call = { character: name, task: label, ...terms };

/** Each question takes the passage key of a proposal in `…From`, or "own" and the GM's text. */
const answers = {
  where: prose.optional(),
  whereFrom: name.optional(),
  happened: prose.optional(),
  happenedFrom: name.optional(),
  keep: prose.optional(),
  keepFrom: name.optional(),
  break: prose.optional(),
  breakFrom: name.optional(),
  goal: prose.optional(),
  goalFrom: name.optional(),
};

export const moves = z.discriminatedUnion("type", [
  // Set-up and characters
  move("propose-answer", { question: z.enum(QUESTIONS), text: prose }),
  move("settle-question", { question: z.enum(QUESTIONS), ...answers }),
  move("settle-questions", answers),
  move("put-off", { turn }),
  move("make-character", { lives: points, ...person, ...build }),
  move("take-over-npc", { lives: points, npc: name, ...build }),
  move("rebuild-character", build),
  move("edit-character", { character: name, ...person }),
  move("add-npc", person),
  move("record-death", { npc: name }),
  move("ask-to-leave", { character: name }),
  move("keep-character", { consent: name }),
  move("write-out", { character: name }),
  move("tell-fate", { character: name }),
  move("narrate", { turn }),

  // Character Challenges
  move("call-challenge", call),
  move("call-challenges", { calls: z.array(z.object(call)).min(1).max(MAX_PLAYERS) }),
  move("propose-challenge", { attribute, task: label }),
  move("rate-proposal", { turn, ...terms }),
  move("wave-through", { turn }),
  move("cancel-challenge", { challenge: name }),
  move("apply-caps", { challenge: name, caps: names }),
  move("play-card", { turn, scope: label.optional() }),
  move("concede", { turn }),
  move("use-scope", { turn, scope: label, attribute, reason: optionalLabel.default("") }),
  move("judge-scope", { turn, applies: z.boolean() }),
  move("stop-short", { turn }),
  move("bank-cards", { turn }),
  move("keep-free", { turn }),
  move("keep-cards", { turn, cards: names.min(1), memory: points }),
  move("discard-cards", { turn, cards: names }),
  move("refresh", { attribute, pay: z.enum(["memory", "between"]) }),
  move("take-cap", cap),
  move("set-cap", { character: name, ...cap }),
  move("lift-cap", { cap: name }),

  // Removal Challenges
  move("open-removal", { danger: label, characters: names.min(1), caps: names.default([]), plan }),
  move("call-off-removal", { removal: name }),
  move("declare", {
    turn,
    stance: z.enum(["candle", "curse"]),
    ...bids,
    scopes: names.default([]),
    ready: z.boolean().default(true),
    plan,
  }),
  move("offer-cards", { removal: name, ...bids, ready: z.boolean().default(true) }),
  move("draw-cards", { turn, pay: z.enum(["between", "joker"]), holding: points }),
  move("seal-cards", { turn, ...bids }),
  move("set-condition", { turn, condition }),
  move("give-cards", { turn, cards: names, scopes: names.default([]) }),
  move("add-cards", { turn, cards: names.min(1) }),
  move("strike-scope", { turn, claim: name }),
  move("remove-cards", { turn, cards: names.min(1) }),
  move("pass", { turn }),
  move("keep-drawn", { turn, card: name }),
  move("accept-outcome", { turn, card: name, curse: flag }),
  move("propose-trade", { removal: name, partner: name, how: prose }),
  move("answer-trade", { turn, agree: z.boolean() }),
  move("set-orders", {
    removal: name,
    cards: z.enum(["ask", "best", "offered"]).default("ask"),
    prefer: z.array(condition).length(4),
    conditions: z.enum(["ask", "best", "fixed"]).default("ask"),
    fixed: z.object(perAttribute(condition)).optional(),
    give: z.enum(["ask", "best", "named"]).default("ask"),
    named: names.max(2).optional(),
    spend: z.union([points, z.literal("ask")]).default("ask"),
    accept: z.array(condition).max(4).default([]),
  }),
  move("cancel-orders", { removal: name, why: z.enum(STOP_REASONS).optional() }),

  // Memory, the Between and Jokers
  move("define-scope", { scope: label, claim: flag }),
  move("remember", { about: name, invited: names }),
  move("buy-wick", {}),
  move("break-rule", { points: z.int().min(1).max(MAX_GAIN), reason: label }),
  move("answer-notice", { turn, answer: z.enum(NOTICE_ANSWERS) }),
  move("set-strain", { increase: z.int().min(0).max(MAX_INCREASE), mustPropose: flag }),
  move("meditate", { ask: flag }),
  move("open-gateway", { place: label, room: flag, ask: flag }),
  move("npc-gateway", { opener: name, place: label }),
  move("close-gateway", { gateway: name, ask: flag }),
  move("cross-gateway", { gateway: name, into: z.boolean() }),
  move("navigate", { place: label, destination: z.enum(DESTINATIONS), ask: flag }),
  move("joker-refresh", { joker: name, attribute: attribute.optional() }),
  move("joker-fetch", { joker: name, attribute, ...perAttribute(name.optional()) }),
  move("table-joker", { joker: name }),

  // The story and its corrections
  move("curse-darkness", {}),
  move("light-candle", {}),
  move("call-choices", {}),
  move("end-session", { session: z.int() }),
  move("end-story", { ending: z.enum(["achieved", "failed"]) }),
  move("correct-pool", { pool: points, reason: label }),
  move("correct-player", {
    seat: name,
    memory: points,
    wick: z.int().min(0).max(MAX_WICK),
    reason: label,
  }),
  move("correct-character", {
    character: name,
    scopes: build.scopes,
    inBetween: z.boolean(),
    reason: label,
  }),
]);

export type CurseMove = z.infer<typeof moves>;
export type MoveOf<Type extends CurseMove["type"]> = Extract<CurseMove, { type: Type }>;
