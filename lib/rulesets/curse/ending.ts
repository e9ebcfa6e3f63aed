import { listOf, say } from "@/lib/engine/phrase";
import type { Refusal } from "@/lib/engine/ruleset";
import type { SeatId } from "@/lib/engine/seats";
import { abandon } from "./challenge/keep";
import { oneOf, option } from "./fields";
import { seated } from "./lookup";
import { closeRemoval } from "./removal/open";
import { findRequest, request } from "./requests";
import type { CurseState } from "./state";
import { byGm, refuse, stale } from "./table";
import type { CurseOffer, Rules } from "./table";

const RULE = "choice.ending";

function undecided(state: CurseState): SeatId[] {
  return seated(state).flatMap(({ seat, choice }) => (choice ? [] : [seat]));
}

function unasked(state: CurseState): SeatId[] {
  return undecided(state).filter((seat) => !findRequest(state, seat, "choice"));
}

function whyNotAchieved(state: CurseState): Refusal | null {
  if (state.phase === "setup" || seated(state).length === 0) {
    return refuse("no-story", "The goal can be achieved only in play, by players.", RULE);
  }
  const seats = undecided(state).map((seat) => ({ seat }));
  if (seats.length === 0) return null;
  const says = say`The goal can be achieved only when every player has made the essential choice. That leaves ${listOf(seats)}.`;
  return refuse("choices-outstanding", says, RULE);
}

function isCalm(state: CurseState): boolean {
  return state.challenges.length === 0 && !state.removal;
}

export const endingRules = {
  "call-choices": byGm((table) => {
    const seats = unasked(table.state);
    if (seats.length === 0)
      return refuse("all-asked", "Everyone has chosen, or been asked to.", RULE);
    table.record({ type: "choices-called", seats });
    for (const seat of seats) request(table, seat, "choice");
  }),
  "end-session": byGm((table, { session }) => {
    if (session !== table.state.session) return stale();
    if (isCalm(table.state)) return table.record({ type: "session-ended", session });
    return refuse(
      "challenge-open",
      "A session can end only when no Challenge is open.",
      "bank.session-end",
    );
  }),
  "end-story": byGm((table, { ending }) => {
    const refusal = ending === "achieved" ? whyNotAchieved(table.state) : null;
    if (refusal) return refusal;
    // First, so that the GM's closing post stands in the story and not in a cut-off Challenge.
    table.record({ type: "story-ended", ending });
    for (const challenge of table.state.challenges) abandon(table, challenge);
    if (table.state.removal) closeRemoval(table, false);
  }),
} satisfies Rules;

export function endStoryOffer(state: CurseState): CurseOffer {
  const refusal = whyNotAchieved(state);
  const failed = option("failed", "The goal is lost");
  const endings = refusal ? [failed] : [option("achieved", "The goal is achieved"), failed];
  return {
    type: "end-story",
    subject: "story",
    action: ["End the story"],
    warning: ["This ends the game for everyone, and any open Challenge with it."],
    rule: RULE,
    fields: [oneOf("ending", "How does it end?", endings, refusal ? { hint: refusal.says } : {})],
    narration: "Tell how it ends.",
    example: { type: "end-story", ending: refusal ? "failed" : "achieved" },
  };
}

export function endingOffers(state: CurseState): CurseOffer[] {
  const offers: CurseOffer[] = [];
  if (isCalm(state)) {
    offers.push({
      type: "end-session",
      subject: "story",
      action: ["End the session"],
      warning: ["Every Bank is emptied, so nobody will be ready for a Removal Challenge."],
      rule: "bank.session-end",
      fields: [],
      example: { type: "end-session", session: state.session },
    });
  }
  if (unasked(state).length > 0) {
    offers.push({
      type: "call-choices",
      subject: "story",
      action: ["Call for the essential choices"],
      rule: RULE,
      fields: [],
      narration: "The end is near. Put the choice to them.",
      example: { type: "call-choices" },
    });
  }
  return offers;
}
