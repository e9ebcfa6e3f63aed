import { clause, quoted, quotedSpeech, sentence } from "@/lib/engine/labels";
import { listOf, say, type Phrase } from "@/lib/engine/phrase";
import type { Describers } from "../core/chapter";
import { mechanic, outcome, silent, type MhEntry } from "../core/entries";
import type { Dice } from "../core/roll-state";
import type { OfType } from "../core/typed";
import { fillIn, guardedText, partiesOf, strings } from "../core/wording";
import { BAND_NAME, MAX_BONUS } from "../rulebook/numbers";
import { signed } from "../skins/stats";
import { diePiece, sumOf, totalOf } from "./dice";
import type { RollingEvent } from "./events";
import { ruleOf } from "./repertoire";

/** The dice and their total in words: "3 + 4, hot +1, Forward +1: 9". */
function diceText(dice: Dice): string {
  const parts = dice.modifiers.map(({ label, amount }) => `${label} ${signed(amount)}`);
  const cap = sumOf(dice) > MAX_BONUS ? ` (capped at ${signed(MAX_BONUS)})` : "";
  return `${dice.faces.join(" + ")}, ${parts.join(", ")}${cap}: ${totalOf(dice)}`;
}

function rollMade({ roll, using }: OfType<RollingEvent, "roll-made">): MhEntry[] {
  const { character, targets, move, dice } = roll;
  const who = { character };
  const rule = ruleOf(move.key);
  const aim: Phrase =
    targets.length > 0 ? say` → ${listOf(targets.map((id) => ({ character: id })))}` : [];
  const made = say`${who} makes a move: ${sentence(move.name)}`;
  const shown = move.custom ? say`${made} ${quotedSpeech(move.custom.text)}` : made;
  if (!dice)
    return mechanic(move.key === "sex-move" ? say`${who}’s Sex Move triggers.` : shown, rule);
  return [
    ...mechanic(shown, rule, {
      opens: { kind: move.name, title: say`${who}${aim}` },
      scene: roll.scene ?? undefined,
    }),
    ...(using
      ? mechanic(say`${who} uses ${quoted(using.condition)}: ${using.how}`, "roll.condition")
      : []),
    ...mechanic(say`${who} rolls ${diceText(dice)}.`, "roll.bands", {
      pieces: dice.faces.map(diePiece),
    }),
  ];
}

export const rollingDescribers: Describers<RollingEvent> = {
  "roll-made": rollMade,
  "carried-spent": silent,
  "burden-added": ({ character, burden }) => {
    const what =
      burden.kind === "penalty"
        ? "takes −2 on their next roll"
        : say`must Hold Steady before ${guardedText(burden)}`;
    return mechanic(say`${{ character }} ${what} in this scene.`, "roll.after");
  },
  "roll-swayed": ({ character, dice, modifier, turnedOn }) => {
    if (turnedOn)
      return mechanic(
        say`${{ character }} now goes for ${{ character: turnedOn }}.`,
        "grown.intervene",
      );
    return mechanic(
      modifier
        ? say`The roll is now ${diceText(dice)}.`
        : say`${{ character }} lets the roll stand.`,
      "roll.after",
    );
  },
  "roll-settled": ({ band, total }) => mechanic(say`${total} is ${BAND_NAME[band]}.`, "roll.bands"),
  "question-asked": silent,
  "outcome-told": ({ character, text, them }) =>
    outcome(fillIn(text, partiesOf(character, them)), undefined, { character }),
  "telling-handed-over": silent,
  "price-named": ({ character }) =>
    mechanic(say`The MC names the price of ${{ character }}.`, "move.manipulate"),
  "roll-closed": silent,
  "roll-voided": ({ character, move }) =>
    mechanic(say`${{ character }}’s ${move} comes to nothing.`, "scene.bounds", { closes: true }),
  "telling-opened": silent,
  "telling-ended": ({ character, isTold, isEarly }) =>
    mechanic(
      isEarly ? say`That is all from ${{ character }}.` : ["The story moves on."],
      "roll.narrate",
      {
        closes: !isEarly,
        narrates: isTold ? character : undefined,
      },
    ),
  "string-withheld": ({ character, move }) =>
    mechanic(
      say`${{ character }} has had a String from ${clause(move)} in this scene, and can't gain another.`,
      "string.once-per-scene",
    ),
  "stood-by": ({ character }) =>
    mechanic(say`${{ character }} does not step in.`, "grown.intervene"),
  "limit-dropped": silent,
  "order-set": ({ seat }) =>
    mechanic(["Your standing order is set."], "roll.orders", { audience: { seats: [seat] } }),
  "order-dropped": ({ seat, needed }) =>
    mechanic(
      needed === undefined
        ? ["The standing order is dropped."]
        : say`Your standing order has stopped: changing this roll takes ${strings(needed)}, more than it may still spend.`,
      "roll.orders",
      { audience: { seats: [seat] } },
    ),
};
