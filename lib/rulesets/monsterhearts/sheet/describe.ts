import { infinitive, quoted, quotedSpeech } from "@/lib/engine/labels";
import { say } from "@/lib/engine/phrase";
import type { Describers } from "../core/chapter";
import { beat, mechanic, silent } from "../core/entries";
import { advantageText, strings } from "../core/wording";
import { DEADLY_HARM } from "../rulebook/numbers";
import type { SheetEvent } from "./events";

export const sheetDescribers: Describers<SheetEvent> = {
  "strings-changed": ({ by, on, amount, isSpent }) => {
    const verb = isSpent ? "spends" : amount > 0 ? "gains" : "loses";
    const says = say`${{ character: by }} ${verb} ${strings(Math.abs(amount))} on ${{ character: on }}.`;
    return mechanic(says, "string.ledger");
  },
  earned: silent,
  "condition-gained": ({ character, condition }) =>
    mechanic(say`${{ character }} gets the Condition ${quoted(condition)}.`, "roll.condition"),
  "condition-cleared": ({ character, condition, how }) =>
    mechanic(
      say`${{ character }} is rid of ${quoted(condition)}${how ? `: ${how}` : "."}`,
      "condition.clear",
    ),
  "forward-gained": ({ character, forward: { purpose, until } }) =>
    mechanic(
      say`${{ character }} gets a Forward${purpose && ` to ${infinitive(purpose)}`}${until ? ", for this scene" : ""}.`,
      "roll.forward",
    ),
  "harm-changed": ({ character, amount, total }) =>
    mechanic(
      say`${{ character }} ${amount > 0 ? "takes" : "heals"} ${Math.abs(amount)} harm, and is at ${total} of ${DEADLY_HARM}.`,
      amount > 0 ? "harm.amount" : "harm.heal",
    ),
  "darkest-entered": ({ character, script, escape }) => [
    ...beat(say`${{ character }} becomes their Darkest Self.`, "darkest.script", {
      character,
      moment: { tone: "dark", title: "Darkest Self" },
    }),
    ...mechanic(say`${quotedSpeech(script)} The way out: ${escape}`, "darkest.script"),
  ],
  "darkest-left": ({ character }) =>
    beat(say`${{ character }} comes back from the dark.`, "darkest.script", { character }),
  "edge-changed": ({ character, amount }) =>
    mechanic(say`${{ character }} will act ${advantageText(amount)}.`, "npc.advantage"),
  "gang-stirred": ({ character, helping }) =>
    beat(
      helping ? say`Help comes from ${{ character }}.` : say`Something sets off ${{ character }}.`,
      "gang.help",
      { character },
    ),
};
