import { CharacterName } from "@/components/characters/character-name";
import { MovesOn } from "@/components/offers/moves-on";
import { Prose } from "@/components/ui/prose";
import { Section } from "@/components/ui/section";
import type { HeartsProps } from "../common/props";
import { Conditions } from "../mats/marks";
import { Classroom } from "./classroom";

export function Town({ sight, passages, histories }: HeartsProps) {
  const { town, npcs } = sight.view;
  const picture = passages[town.picture];
  return (
    <div className="space-y-8">
      {picture && <Prose html={picture} />}
      <Section title="Places">
        {town.places.length === 0 && (
          <p className="text-soft">
            Nowhere has a name yet. Where do people go to be seen, and where not to be?
          </p>
        )}
        <ul className="grid list-inside list-disc gap-x-4 font-book text-lg marker:text-flame empty:hidden sm:grid-cols-2">
          {town.places.map((place) => (
            <li key={place}>{place}</li>
          ))}
        </ul>
        <MovesOn seatView={sight} subjects={["town"]} />
      </Section>
      <Section title="The seating chart">
        <Classroom sight={sight} />
      </Section>
      {npcs.length > 0 && (
        <Section title="Who lives here">
          {npcs.map(({ id, harm, conditions }) => (
            <div key={id} className="space-y-2 border-t border-line py-3">
              <CharacterName seatView={sight} id={id}>
                {harm > 0 && `${harm} harm`}
              </CharacterName>
              {histories[id] && <Prose html={histories[id]} className="text-base" />}
              <Conditions names={conditions} />
            </div>
          ))}
        </Section>
      )}
    </div>
  );
}
