import { oneOf, option } from "@/lib/engine/fields";
import type { Option } from "@/lib/engine/offer";
import { say } from "@/lib/engine/phrase";
import { required } from "../core/lookup";
import { offer } from "../core/offers";
import type { QuestionPrompts } from "../core/prompts";
import { refuse } from "../core/refusals";
import type { Dice } from "../core/roll-state";
import { otherThan, strings } from "../core/wording";
import { BAND_NAME } from "../rulebook/numbers";
import { spendStrings } from "../sheet/strings";
import { signed } from "../skins/stats";
import { bandOf, totalOf } from "./dice";
import { leverageOf, stringsModifier } from "./leverage";
import type { RollingHandlers, RollingOffer } from "./moves";
import { answersQuestion } from "./questions";
import { contest, pass } from "./resolving";

const RULE = "roll.after";

export const swayingHandlers = {
  "sway-roll": answersQuestion(
    "strings",
    (context, { strings: count }, roll, { side, chances }) => {
      const leverage = required(leverageOf(context.state, roll, side));
      const { by, on, held } = leverage;
      if (count > held) {
        return refuse(
          "too-few-strings",
          say`You hold ${strings(held)} on ${{ character: on }}.`,
          RULE,
        );
      }
      const old = required(roll.dice);
      const modifier = stringsModifier(leverage, count);
      const dice = modifier ? { ...old, modifiers: [...old.modifiers, modifier] } : old;
      const limit =
        side === "you" && roll.limit !== undefined ? Math.max(0, roll.limit - count) : undefined;
      const ordered = context.actor.by === "order" && limit === undefined ? count : 0;
      spendStrings(context, by, on, count);
      context.record({
        type: "roll-swayed",
        roll: roll.id,
        character: by,
        dice,
        modifier,
        ordered,
        limit,
      });
      if (count > 0) contest(context, { ...roll, dice }, otherThan(side), chances + 1);
      else pass(context, roll, side, chances);
    },
  ),
} satisfies RollingHandlers;

function spendOption(dice: Dice, count: number, each: number): Option {
  const total = totalOf(dice, count * each);
  const label = count === 0 ? "None" : strings(count);
  return option(count, label, `${total}: ${BAND_NAME[bandOf(total)]}`);
}

export const swayingPrompts: QuestionPrompts<"strings", RollingOffer> = {
  strings: {
    turn({ id, roll, question: { side } }, state) {
      const { on, each } = required(leverageOf(state, roll, side));
      const total = totalOf(required(roll.dice));
      const whose = side === "you" ? "your roll" : say`${{ character: roll.character }}'s roll`;
      return {
        task: say`spend Strings on ${roll.move.name}, or let it stand`,
        help: say`At ${total}, ${whose} is ${BAND_NAME[bandOf(total)]}. Each String that you spend on ${{ character: on }} counts ${signed(each)}.`,
        rule: RULE,
        default: { type: "sway-roll", turn: id, strings: 0 },
      };
    },
    offers({ id, roll, question: { side } }, state) {
      const leverage = required(leverageOf(state, roll, side));
      const dice = required(roll.dice);
      const options = Array.from({ length: leverage.held + 1 }, (_, count) =>
        spendOption(dice, count, leverage.each),
      );
      const example = { type: "sway-roll", turn: id, strings: 0 } as const;
      const fields = [oneOf("strings", "How many do you spend?", options)];
      return [offer(id, "Decide", RULE, example, fields, { narration: "What do you bring up?" })];
    },
  },
};
