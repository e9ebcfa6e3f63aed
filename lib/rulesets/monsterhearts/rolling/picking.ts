import { option, someOf } from "@/lib/engine/fields";
import { say } from "@/lib/engine/phrase";
import { areDistinct } from "../core/lookup";
import { offer } from "../core/offers";
import type { OpenQuestion, QuestionPrompts } from "../core/prompts";
import { refuse } from "../core/refusals";
import type { State } from "../core/state";
import { effectsText, fillIn, partiesOf } from "../core/wording";
import { openOptions } from "./empty-options";
import type { RollingHandlers, RollingOffer } from "./moves";
import { answersQuestion } from "./questions";
import { ruleOf } from "./repertoire";
import { runSteps, takeOptions } from "./resolving";

function pickableOptions(state: State, { roll, question }: Omit<OpenQuestion<"pick">, "id">) {
  const open = openOptions(state, roll, question);
  return { open, count: Math.min(question.choice.pick, open.length) };
}

export const pickingHandlers = {
  pick: answersQuestion("pick", (context, { options }, roll, question) => {
    const { open, count } = pickableOptions(context.state, { roll, question });
    if (
      options.length !== count ||
      !areDistinct(options) ||
      options.some((at) => !open.includes(at))
    ) {
      const says = `Pick ${count} of the options that would change something.`;
      return refuse("wrong-options", says, "roll.empty-option");
    }
    takeOptions(context, roll, question, options);
  }),
  "name-price": answersQuestion("price", (context, _, roll) => {
    context.record({ type: "price-named", character: roll.targets[0] ?? roll.character });
    runSteps(context, roll, roll.steps);
  }),
} satisfies RollingHandlers;

export const pickingPrompts: QuestionPrompts<"pick" | "price", RollingOffer> = {
  pick: {
    turn(asked, state) {
      const { id, roll, question } = asked;
      const { open, count } = pickableOptions(state, asked);
      const parties = partiesOf(roll.character, roll.targets);
      const anyway =
        question.effects.length > 0 ? ` Either way, ${effectsText(question.effects)}.` : "";
      return {
        task: say`pick what comes of ${roll.move.name}`,
        help: fillIn(question.text + anyway, parties),
        rule: ruleOf(roll.move.key),
        default: { type: "pick", turn: id, options: open.slice(0, count) },
      };
    },
    offers(asked, state) {
      const { id, roll, question } = asked;
      const { open, count } = pickableOptions(state, asked);
      const parties = partiesOf(roll.character, roll.targets);
      const options = question.choice.options.flatMap(({ text, effects }, at) => {
        const note = effects.length > 0 ? fillIn(effectsText(effects), parties) : undefined;
        return open.includes(at) ? [option(at, fillIn(text, parties), note)] : [];
      });
      const example = { type: "pick" as const, turn: id, options: open.slice(0, count) };
      const fields = [someOf("options", `Pick ${count}`, options, [count, count])];
      return [offer(id, "Pick", ruleOf(roll.move.key), example, fields, { narration: "Show it." })];
    },
  },
  price: {
    turn: ({ id, roll }) => ({
      task: say`name the price for ${{ character: roll.character }}`,
      help: ["Say in your post what it would take. They then choose whether to pay."],
      rule: ruleOf(roll.move.key),
      default: { type: "name-price", turn: id },
    }),
    offers: ({ id, roll }) => [
      offer(id, "Name the price", ruleOf(roll.move.key), { type: "name-price", turn: id }, [], {
        narration: "What do they want in return?",
        onlyWords: true,
      }),
    ],
  },
};
