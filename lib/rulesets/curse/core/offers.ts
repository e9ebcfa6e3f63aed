import type { Offer } from "@/lib/engine/offer";
import type { Turn } from "@/lib/engine/ruleset";
import type { RuleName, TurnKind } from "./names";

export interface CurseOffer<Move extends { type: string }> extends Offer<Move> {
  rule: RuleName;
}

export interface CurseTurn<Move> extends Turn<Move> {
  kind: TurnKind;
  rule: RuleName;
}
