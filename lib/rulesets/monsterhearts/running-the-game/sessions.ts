import { byMc } from "../core/handlers";
import { offer, putOff } from "../core/offers";
import type { RequestPrompts } from "../core/prompts";
import { STALE } from "../core/refusals";
import { requestAt } from "../core/requests";
import type { State } from "../core/state";
import { askHighlights } from "../experience/highlights";
import { END_STORY } from "./ending";
import type { RunningTheGameHandlers, RunningTheGameOffer } from "./moves";

export const sessionHandlers = {
  "end-session": byMc((context, { session }) => {
    const { season, mc } = context.state;
    if (session !== context.state.session) return STALE;
    context.record({ type: "session-ended", session });
    context.close(requestAt(context.state, mc, "season"));
    if (season.lastSession === session) {
      context.record({ type: "season-ended", season: season.number });
      context.request(mc, { kind: "season", ended: season.number });
    }
    askHighlights(context);
  }),
} satisfies RunningTheGameHandlers;

export function endSessionOffer({ session, season }: State): RunningTheGameOffer {
  const action =
    season.lastSession === session ? "End the session, and the season" : "End the session";
  const cost = ["New highlights are picked, and everyone can rest again"];
  return offer("story", action, "scene.bounds", { type: "end-session", session }, [], { cost });
}

export const seasonPrompts: RequestPrompts<"season", RunningTheGameOffer> = {
  season: {
    turn: ({ id, ended }) => ({
      task: ["start another season, or end the story"],
      help: [
        `Season ${ended} is over, which is a good place to stop. Ask the table. Ending asks for epilogues and closes the book.`,
      ],
      rule: "season.unlock",
      default: { type: "put-off", turn: id },
    }),
    offers: ({ id, ended }) => [
      putOff(id, `Play season ${ended + 1}`, "season.unlock"),
      { ...END_STORY, subject: id, turnId: id },
    ],
  },
};
