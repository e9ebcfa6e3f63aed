import { phraseText } from "@/lib/engine/phrase";
import { strings } from "@/lib/rulesets/monsterhearts/core/wording";
import { signed } from "@/lib/rulesets/monsterhearts/skins/stats";
import { Lesson } from "../common/lesson";
import { answersTo, nameOf, type AnswerProps } from "../common/props";
import { StringsForm } from "../lazy";
import { RollHeading } from "../roll/roll-card";

export function SpendStrings({ sight, turn }: AnswerProps) {
  const { rolls, me } = sight.view;
  const [offer] = answersTo(sight, turn);
  const roll = rolls.find(({ waiting }) => waiting?.turn === turn.key);
  const mine = roll?.leverage.find(({ by }) => by === me);
  if (!offer || !roll?.dice || !mine) return null;
  const theirs = roll.leverage.find(({ by, held }) => by !== me && held > 0);
  const results = Object.entries(roll.results).map(([band, says]) => [
    band,
    phraseText(says, sight.names),
  ]);
  return (
    <StringsForm
      offer={offer}
      roll={roll.id}
      pieces={roll.dice.pieces}
      spends={roll.spends}
      results={Object.fromEntries(results)}
      heading={<RollHeading sight={sight} roll={roll} />}
      legend={`Your Strings on ${nameOf(sight, mine.on)}, ${signed(mine.each)} each`}
    >
      <Lesson sight={sight} rule="roll.after">
        {theirs
          ? `${nameOf(sight, theirs.by)} holds ${strings(theirs.held)} on you, and can answer.`
          : "A String that you spend is gone."}
      </Lesson>
    </StringsForm>
  );
}
