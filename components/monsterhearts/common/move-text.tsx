import { sentence } from "@/lib/engine/labels";
import { phraseText } from "@/lib/engine/phrase";
import { ANYONE, effectsText, fillIn } from "@/lib/rulesets/monsterhearts/core/wording";
import { BASIC_MOVES } from "@/lib/rulesets/monsterhearts/rulebook/basic-moves";
import type {
  CustomMove,
  DarkestSelf,
  Outcome,
  Perk,
  Result,
  SexMove,
} from "@/lib/rulesets/monsterhearts/skins/schema";
import { WHEN_NAME } from "./skin-labels";

function withGenericNames(text: string): string {
  return phraseText(fillIn(text, ANYONE), { seats: {}, characters: {} });
}

/** For example: "The other yields. (Your character gains a String on the other.)" */
function outcomeText({ text, effects }: Outcome): string {
  const [story, rules] = [text, effectsText(effects)].map((it) =>
    withGenericNames(it).replace(/^./, (letter) => letter.toUpperCase()),
  );
  return rules ? `${story} (${rules}.)` : `${story}`;
}

function resultText({ choice, ...outcome }: Result): string {
  if (!choice) return outcomeText(outcome);
  const options = choice.options.map((option) => `\n– ${outcomeText(option)}`).join("");
  return `${outcomeText(outcome)} ${choice.by === "you" ? "You" : "They"} pick ${choice.pick}:${options}`;
}

function perkText(perk: Perk): string {
  const { name } = BASIC_MOVES[perk.move];
  return perk.kind === "bonus"
    ? `+${perk.amount} to ${name}, ${WHEN_NAME[perk.when]}.`
    : `${name} is rolled with ${perk.stat}, when that is the higher.`;
}

function rulesOf(move: CustomMove): string {
  if (move.form === "trigger") return resultText(move.result);
  if (move.form === "ability") {
    const { perk, result } = move;
    return [perk && perkText(perk), result && resultText(result)].filter(Boolean).join("\n");
  }
  return `10+  ${resultText(move.strong)}\n7–9  ${resultText(move.mixed)}`;
}

interface RuleProps {
  name: string;
  tag?: string;
  text: string;
  rules?: string;
}

function Rule({ name, tag, text, rules }: RuleProps) {
  return (
    <div>
      <p className="font-book leading-snug">
        <b className="font-semibold text-flame">{sentence(name)}</b> {text}
        {tag && <i> {tag}</i>}
      </p>
      {rules && <p className="mt-0.5 text-sm whitespace-pre-wrap text-soft">{rules}</p>}
    </div>
  );
}

/** A move as it reads on a sheet. */
export function MoveText({ move }: { move: CustomMove }) {
  const tag = move.form === "roll" ? `Roll with ${move.stat}.` : undefined;
  return <Rule name={move.name} text={move.text} tag={tag} rules={rulesOf(move)} />;
}

export function SexMoveText({ move }: { move: SexMove }) {
  const text = move.trigger ?? "When you are intimate with someone, and the scene fades to black.";
  return <Rule name="Sex Move" text={text} rules={outcomeText(move)} />;
}

export function DarkestText({ self }: { self: DarkestSelf }) {
  return <Rule name="Darkest Self" text={self.script} rules={`The way out: ${self.escape}`} />;
}
