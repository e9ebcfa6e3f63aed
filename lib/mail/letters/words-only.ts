import type { Offer } from "@/lib/engine/offer";
import { versionOf } from "@/lib/engine/version";
import type { OpenTurn } from "@/lib/game/loaded-game";

type Turn = Pick<OpenTurn, "source" | "key" | "kind" | "task" | "sceneId">;

/**
 * The move that answers a turn of the rules, if words are all that it takes. The ruleset must say
 * so: a turn's only offer may be to give up, which a reply that describes trying doesn't mean.
 */
export function wordsOnlyOffer(turn: Turn, offers: Offer[]): Offer | undefined {
  if (turn.source !== "rules") return undefined;
  const [offer, another] = offers.filter(({ turnId }) => turnId === turn.key);
  if (!offer?.onlyWords || another) return undefined;
  return offer.fields.length > 0 || offer.cost || offer.warning || offer.scenes ? undefined : offer;
}

/** Whether a reply can answer a turn. The table's own turns to speak take a plain post. */
export function wantsOnlyWords(turn: Turn, offers: Offer[]): boolean {
  if (turn.source === "rules") return wordsOnlyOffer(turn, offers) !== undefined;
  return ["spotlight", "epilogue"].includes(turn.kind) || (turn.kind === "lead" && !!turn.sceneId);
}

/** Changes if a turn stays open but asks something else, as when a narration gains an outcome. */
export function moveVersionOf({ task }: Turn, { example }: Offer): string {
  return versionOf([task, example]);
}
