import { Portrait } from "@/components/ui/portrait";
import { Say } from "@/components/ui/say";
import { DEADLY_HARM } from "@/lib/rulesets/monsterhearts/rulebook/numbers";
import { Lesson } from "../common/lesson";
import { answersTo, mySheet, nameOf, type AnswerProps } from "../common/props";
import { WaysForm } from "../lazy";
import { Track } from "../mats/marks";

/** The turn at 4 harm: die, or pay one of two prices. */
export function FaceDeath({ sight, turn }: AnswerProps) {
  const sheet = mySheet(sight);
  const [first, ...rest] = answersTo(sight, turn).map((offer) => ({
    offer,
    note: offer.subject.endsWith(":darkest") ? sheet?.darkestSelf.script : undefined,
  }));
  if (!sheet || !first) return null;
  const name = nameOf(sight, sheet.id);
  return (
    <>
      <div className="roll-card justify-items-center text-center">
        <Portrait name={name} picture={sight.portraits[sheet.id]} className="size-16 text-3xl" />
        <p className="font-book text-2xl leading-tight">{name}</p>
        <Track of="harm" marked={sheet.harm} boxes={DEADLY_HARM} className="h-7" />
        <Lesson sight={sight} rule="harm.death">
          <Say phrase={turn.help ?? []} names={sight.names} />
        </Lesson>
      </div>
      <WaysForm label="Which way?" ways={[first, ...rest]} />
    </>
  );
}
