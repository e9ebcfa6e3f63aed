import { say } from "@/lib/engine/phrase";
import { answersRequest } from "../core/handlers";
import { findPc, isPc, required } from "../core/lookup";
import { offer } from "../core/offers";
import type { RequestPrompts } from "../core/prompts";
import { refuse } from "../core/refusals";
import type { Character } from "../core/state";
import { strings } from "../core/wording";
import { askHighlights } from "../experience/highlights";
import { cancelPendingFor } from "../rolling/voiding";
import { closeEmptyBackstoryTurns } from "../setup/backstory";
import { giveCondition } from "../sheet/conditions";
import { becomeDarkest } from "../sheet/darkest-self";
import { changeStrings } from "../sheet/strings";
import type { HarmContext } from "./events";
import type { HarmHandlers, HarmOffer } from "./moves";

const RULE = "harm.death";

export function die(context: HarmContext, character: Character): void {
  cancelPendingFor(context, character.id);
  context.record({ type: "died", character: character.id, seat: character.seat });
  closeEmptyBackstoryTurns(context);
  if (!isPc(character)) return;
  context.request(character.seat, { kind: "character" });
  askHighlights(context);
}

export const deathHandlers = {
  "face-death": answersRequest("death", (context, { way }, { character }) => {
    const pc = required(findPc(context.state, character));
    if (way === "die") {
      if (context.actor.by === "self") return void die(context, pc);
      return refuse("in-person", "Only its player can let a character die.", RULE);
    }
    if (way === "darkest" && pc.isDarkest) {
      return refuse("is-darkest", "You are already your Darkest Self.", RULE);
    }
    const held = context.state.strings.filter(({ by }) => by === character);
    context.record({ type: "death-escaped", character });
    if (way === "darkest") becomeDarkest(context, pc);
    else for (const { on, count } of held) changeStrings(context, character, on, -count);
    giveCondition(context, pc, "drained");
  }),
} satisfies HarmHandlers;

export const deathPrompts: RequestPrompts<"death", HarmOffer> = {
  death: {
    turn: ({ id, character }, state) => ({
      task: say`decide whether ${{ character }} dies`,
      help: ["4 harm kills, unless you pay. Either price erases all harm and leaves you drained."],
      rule: RULE,
      blocking: true,
      default: {
        type: "face-death",
        turn: id,
        way: findPc(state, character)?.isDarkest ? "strings" : "darkest",
      },
    }),
    offers({ id, character }, state) {
      const held = state.strings.reduce((sum, it) => sum + (it.by === character ? it.count : 0), 0);
      const way = (way: "darkest" | "strings" | "die", action: string, more = {}): HarmOffer =>
        offer(`${id}:${way}`, action, RULE, { type: "face-death", turn: id, way }, [], {
          narration: "Tell it.",
          ...more,
        });
      return [
        ...(findPc(state, character)?.isDarkest
          ? []
          : [way("darkest", "Become your Darkest Self")]),
        way("strings", "Lose every String you hold", {
          cost: [strings(held)],
          warning: ["They are gone for good."],
        }),
        way("die", "Die", { warning: ["This character leaves the story, and you make another."] }),
      ];
    },
  },
};
