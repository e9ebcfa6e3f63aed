import type { AnswerProps } from "../common/props";
import { RollCard } from "../roll/roll-card";

/** The roll that a turn is about. The turn to spend Strings draws its own. */
export function TurnsRoll({ sight, turn }: Pick<AnswerProps, "sight" | "turn">) {
  const { rolls, toNarrate } = sight.view;
  const roll = rolls.find(({ waiting }) => waiting?.turn === turn.key) ?? toNarrate[turn.key];
  return turn.kind !== "strings" && roll && <RollCard sight={sight} roll={roll} />;
}
