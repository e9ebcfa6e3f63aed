import { MovesOn } from "@/components/offers/moves-on";
import { Panel } from "@/components/ui/panel";
import { Piece } from "@/components/ui/piece";
import { Why } from "@/components/ui/why";
import type { TurnView } from "@/lib/game/seat-view";
import { strings } from "@/lib/rulesets/monsterhearts/core/wording";
import { BAND_NAME, MAX_BONUS, type Band } from "@/lib/rulesets/monsterhearts/rulebook/numbers";
import { signed } from "@/lib/rulesets/monsterhearts/skins/stats";
import type { RollView } from "@/lib/rulesets/monsterhearts/view";
import { nameOf, type HeartsSeatView } from "./common/props";

const BANDS: [Band, string][] = [
  ["miss", "6− miss"],
  ["mixed", "7–9 mixed"],
  ["strong", "10+ strong"],
];

interface RollProps {
  sight: HeartsSeatView;
  roll: RollView;
}

/** A move that is being resolved. */
export function Roll({ sight, roll }: RollProps) {
  const { id, character, targets, move, dice } = roll;
  return (
    <Panel>
      <div>
        <p className="eyebrow">
          {nameOf(sight, character)}
          {targets.length > 0 && ` on ${targets.map((it) => nameOf(sight, it)).join(", ")}`}
        </p>
        <h2 className="font-book text-lg leading-snug font-semibold">{move}</h2>
      </div>
      {dice && !isMineToSway(sight, roll) && <Dice dice={dice} />}
      {dice && !dice.isSettled && <SpendableStrings sight={sight} roll={roll} />}
      <MovesOn seatView={sight} subjects={[`roll:${id}`]} />
    </Panel>
  );
}

function isMineToSway({ me }: HeartsSeatView, { waiting }: RollView): boolean {
  return waiting?.kind === "strings" && waiting.seat === me.id;
}

/** Shows a roll's dice above the turn that asks whether to spend Strings on it. */
export function SwayedDice({ sight, turn }: { sight: HeartsSeatView; turn: TurnView }) {
  const roll = sight.view.rolls.find(({ waiting }) => waiting?.turn === turn.key);
  return turn.kind === "strings" && roll?.dice && <Dice dice={roll.dice} />;
}

function Dice({ dice }: { dice: NonNullable<RollView["dice"]> }) {
  const { pieces, modifiers, bonus, isCapped, total, band, isSettled } = dice;
  return (
    <>
      <p className="flex items-center justify-center gap-2.5 font-book text-2xl">
        {pieces.map((piece, at) => (
          <Piece key={at} piece={piece} size="large" revealed />
        ))}
        {`${signed(bonus)} = `}
        <b className="text-5xl font-semibold text-flame">{total}</b>
        <span className="sr-only">{`, ${BAND_NAME[band]}${isSettled ? "" : " so far"}`}</span>
      </p>
      <p aria-hidden className="grid grid-cols-3 gap-1 text-center text-sm">
        {BANDS.map(([name, words]) => (
          <span
            key={name}
            className={`border-t-4 pt-0.5 ${name === band ? "border-flame font-semibold" : "border-line text-soft"}`}
          >
            {words}
          </span>
        ))}
      </p>
      <ul aria-label="Modifiers" className="text-[0.9375rem]">
        {modifiers.map(({ label, amount }, at) => (
          <li key={at} className="flex gap-3">
            <b className="w-6 shrink-0 text-right font-semibold">{signed(amount)}</b> {label}
          </li>
        ))}
        {isCapped && <li className="text-soft">The bonus stops at {signed(MAX_BONUS)}.</li>}
      </ul>
    </>
  );
}

/** The Strings that could still move the total. */
function SpendableStrings({ sight, roll: { character, targets } }: RollProps) {
  const holds = sight.view.strings.filter(
    ({ by, on }) =>
      (by === character && targets.includes(on)) || (on === character && targets.includes(by)),
  );
  return (
    <p className="text-sm text-soft">
      {holds
        .map(({ by, count }) => `${nameOf(sight, by)} has ${strings(count)} left to spend. `)
        .join("")}
      <Why ruleset={sight.game.ruleset} rule="roll.after" />
    </p>
  );
}
