import type { CharacterId, SeatId } from "@/lib/engine/seats";
import type { Card } from "../cards";
import type { NOTICE_ANSWERS } from "../moves";
import type { Gateway } from "../state";
import type { Who } from "./story";

export type MemoryCause = "scope" | "award" | "withdrawal" | "keep" | "refresh" | "remove" | "wick";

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

export type PointEvent =
  | { type: "memory-changed"; seat: SeatId; amount: number; cause: MemoryCause }
  | { type: "wick-filled"; seat: SeatId; filled: number; of: number }
  | { type: "pool-changed"; amount: number; pool: number; cause: PoolCause }
  | { type: "rule-broken"; reason: string }
  | { type: "notice-raised"; during: string | null }
  | { type: "notice-answered"; answer: NoticeAnswer; threshold: Card }
  | { type: "strain-set"; increase: number; mustPropose: boolean }
  | { type: "meditations-renewed" }
  | { type: "gateway-opened"; gateway: Gateway }
  | { type: "gateway-closed"; gateway: Gateway; by: CharacterId | null }
  | ({ type: "gateway-crossed"; into: boolean } & Who)
  | { type: "pool-corrected"; was: number; pool: number; reason: string }
  | { type: "player-corrected"; seat: SeatId; memory: number; wick: number; reason: string };
