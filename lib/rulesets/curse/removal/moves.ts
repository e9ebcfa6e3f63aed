import { z } from "zod";
import { label, prose } from "@/lib/engine/limits";
import { CONDITIONS, STOP_REASONS } from "../core/removal-state";
import { flag, move, name, names, perAttribute, points, turn } from "../core/schemas";

export const PLANS = ["none", "stay", "succeed", "gentle", "merciless", "last"] as const;
const condition = z.enum(CONDITIONS);
const plan = z.enum(PLANS).default("none");
const bids = perAttribute(name.default("none"));

export const moves = [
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
    cards: z.enum(["ask", "best", "offered", "buy"]).default("ask"),
    prefer: z.array(condition).length(4),
    conditions: z.enum(["ask", "best", "fixed", "fitted"]).default("ask"),
    fixed: z.object(perAttribute(condition)).optional(),
    give: z.enum(["ask", "best", "named"]).default("ask"),
    named: names.max(2).optional(),
    spend: z.union([points, z.literal("ask")]).default("ask"),
    accept: z.array(condition).max(4).default([]),
    rescue: z.boolean().optional(),
  }),
  move("cancel-orders", { removal: name, why: z.enum(STOP_REASONS).optional() }),
];

export type RemovalMove = z.infer<(typeof moves)[number]>;
