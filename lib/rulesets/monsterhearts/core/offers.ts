import type { Field, Offer } from "@/lib/engine/offer";
import { toPhrase, type Words } from "@/lib/engine/phrase";
import type { RuleName } from "./names";
import type { PutOff } from "./requests";
import type { Typed } from "./typed";

export interface MhOffer<Sent extends Typed> extends Offer<Sent> {
  rule: RuleName;
}

/**
 * Builds an offer for the example's type of move. If the example names a turn, the offer answers
 * it. `Sent` comes from the type that the caller expects, so the example is checked against that.
 */
export function offer<Sent extends Typed & { turn?: string } = never>(
  subject: string,
  action: Words,
  rule: RuleName,
  example: NoInfer<Sent>,
  fields: Field[] = [],
  more?: Pick<Offer, "turnId" | "cost" | "warning" | "presets" | "narration" | "onlyWords">,
): MhOffer<Sent> {
  const { type, turn: turnId } = example;
  return { type, subject, turnId, action: toPhrase(action), rule, fields, example, ...more };
}

/** The offer to close a turn without doing what it asks. */
export function putOff(turn: string, action: string, rule: RuleName): MhOffer<PutOff> {
  return offer(turn, action, rule, { type: "put-off", turn });
}
