import type { CharacterId } from "@/lib/engine/seats";
import type { Card } from "../core/cards";
import type { MoveContext } from "../core/context";
import type { Gateway } from "../core/state";
import type { NOTICE_ANSWERS } from "./moves";

export type PoolCause =
  | "rule"
  | "keep"
  | "refresh"
  | "cap"
  | "joker"
  | "meditation"
  | "gateway"
  | "his-gateway"
  | "lost"
  | "hand"
  | "deck"
  | "outcome";

export type NoticeAnswer = (typeof NOTICE_ANSWERS)[number];

export type BetweenPointsEvent =
  | { type: "pool-changed"; amount: number; pool: number; cause: PoolCause }
  | { type: "rule-broken"; reason: string }
  /** Also recorded by `removal/`, when drawing the GM's hand empties the deck. */
  | { type: "gm-deck-rebuilt" }
  | { type: "threshold-drawn"; card: Card }
  | { type: "notice-raised"; during: string | null }
  | { type: "notice-answered"; answer: NoticeAnswer; threshold: Card }
  | { type: "strain-set"; increase: number; mustPropose: boolean }
  | { type: "gateway-opened"; gateway: Gateway }
  | { type: "gateway-closed"; gateway: Gateway; by: CharacterId | null };

export type BetweenPointsContext = MoveContext<BetweenPointsEvent>;
