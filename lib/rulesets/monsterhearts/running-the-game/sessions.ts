import { byMc } from "../core/handlers";
import { offer } from "../core/offers";
import { STALE } from "../core/refusals";
import type { State } from "../core/state";
import { askHighlights } from "../experience/highlights";
import type { RunningTheGameHandlers, RunningTheGameOffer } from "./moves";

export const sessionHandlers = {
  "end-session": byMc((context, { session }) => {
    const { season } = context.state;
    if (session !== context.state.session) return STALE;
    context.record({ type: "session-ended", session });
    if (season.lastSession === session)
      context.record({ type: "season-ended", season: season.number });
    askHighlights(context);
  }),
} satisfies RunningTheGameHandlers;

export function endSessionOffer({ session, season }: State): RunningTheGameOffer {
  const action =
    season.lastSession === session ? "End the session, and the season" : "End the session";
  const cost = ["New highlights are picked, and everyone can rest again"];
  return offer("story", action, "scene.bounds", { type: "end-session", session }, [], { cost });
}
