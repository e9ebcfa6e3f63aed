import { clause, sentence } from "@/lib/engine/labels";
import { count, say } from "@/lib/engine/phrase";
import { pieceOf, shown } from "../core/cards";
import type { Describers } from "../core/chapter";
import { beat, entry, type Cause } from "../core/entries";
import { MOMENTS } from "../core/moments";
import type { BetweenPointsEvent, NoticeAnswer, PoolCause } from "./events";
import { thresholdValue } from "./notice";

const POOL: Record<PoolCause, Cause> = {
  rule: ["between.pool", "for the broken rule"],
  keep: ["challenge.keep-paid", "for what was kept"],
  refresh: ["exhaustion.refresh", "for the Refresh"],
  cap: ["cap.voluntary", "because a chosen cap cost the success"],
  joker: ["joker.red", "for the Joker"],
  meditation: ["between.meditate", "to a quiet mind"],
  gateway: ["gate.open", "for the gateway"],
  "his-gateway": ["gate.close", "for the hand laid on His gateway"],
  lost: ["gate.navigate", "for the wrong turning"],
  hand: ["removal.gm-hand", "to draw another card"],
  deck: ["removal.spend", "to add to the deck"],
  outcome: ["removal.outcomes", "from that outcome"],
};

const NOTICE: Record<NoticeAnswer, string> = {
  ignore: "A shadow opens nearby, and He looks in. Then He looks away.",
  warn: "A shadow opens nearby, and He looks in. He gives a warning.",
  watch: "A shadow opens nearby, and He looks in. He goes on watching.",
  send: "A shadow opens nearby, and He looks in. He sends Them.",
};

export const describers: Describers<BetweenPointsEvent> = {
  "pool-changed"({ amount, pool, cause }) {
    const [rule, words] = POOL[cause];
    const loses = cause === "hand" || cause === "deck" ? "spends" : "loses";
    const points = count(Math.abs(amount), "Between point");
    return entry(
      rule,
      say`The GM ${amount > 0 ? "gains" : loses} ${points} ${words}; the pool holds ${pool}.`,
    );
  },
  "rule-broken": ({ reason }) =>
    entry("between.pool", say`His rules are broken: ${sentence(reason)}`),
  "gm-deck-rebuilt": () =>
    entry("cards.reshuffle", ["The GM's discards are shuffled into a new deck."]),
  "threshold-drawn": ({ card }) =>
    entry(
      "setup.threshold",
      say`Your secret card is ${shown(card)}: He notices at ${thresholdValue(card)} Between points.`,
      {
        audience: "gm",
        pieces: [pieceOf(card)],
      },
    ),
  "notice-raised": () =>
    entry(
      "between.notice",
      ["The pool has reached your threshold. He has noticed, and only you know."],
      { audience: "gm" },
    ),
  "notice-answered": ({ answer, threshold }) => [
    ...beat("between.notice", [NOTICE[answer]], { moment: MOMENTS.notice }),
    ...entry(
      "between.notice",
      say`The secret card was ${shown(threshold)}, for ${thresholdValue(threshold)} points. The GM draws another.`,
      {
        pieces: [pieceOf(threshold)],
      },
    ),
  ],
  "strain-set": ({ increase, mustPropose }) =>
    entry(
      "between.conditions",
      say`Meditating, Opening, closing and navigating are ${increase > 0 ? `${increase} harder than usual` : "as hard as usual"}${mustPropose ? ", and must be proposed to the GM" : ""}.`,
    ),
  "gateway-opened"({ gateway: { opener, place } }) {
    if (opener.who === "him") return [];
    const who = opener.who === "character" ? { character: opener.character } : "A stranger";
    return entry("gate.open", say`${who} Opens a gateway: ${sentence(place)}`);
  },
  "gateway-closed": ({ gateway: { place }, by }) =>
    entry(
      "gate.close",
      by
        ? say`${{ character: by }} closes a gateway (${clause(place)}).`
        : say`A gateway closes (${clause(place)}).`,
    ),
};
