import { CastEntry } from "@/components/characters/cast-entry";
import { Empty } from "@/components/ui/notice";
import { Prose } from "@/components/ui/prose";
import { Section } from "@/components/ui/section";
import { nameOf, type HeartsProps } from "./common/props";
import { Conditions } from "./mats/marks";

export function Cast({ sight, passages, histories }: HeartsProps) {
  const { sheets, npcs, dead } = sight.view;
  return (
    <div className="space-y-8">
      {sight.cast.length === 0 && <Empty>Each character is listed here once they are made.</Empty>}
      {sheets.length > 0 && (
        <Section title="The main characters">
          {sheets.map(({ id, skinName, backstory, conditions }) => {
            const past = passages[backstory ?? ""];
            return (
              <CastEntry key={id} seatView={sight} id={id} history={histories[id]} about={skinName}>
                {past && <Prose html={past} className="text-base" />}
                <Conditions names={conditions} />
              </CastEntry>
            );
          })}
        </Section>
      )}
      {npcs.length > 0 && (
        <Section title="Other people">
          {npcs.map(({ id, harm, conditions }) => (
            <CastEntry
              key={id}
              seatView={sight}
              id={id}
              history={histories[id]}
              about={harm > 0 ? `${harm} harm` : undefined}
            >
              <Conditions names={conditions} />
            </CastEntry>
          ))}
        </Section>
      )}
      {dead.length > 0 && (
        <Section title="Gone">
          <p className="font-book italic">{dead.map(({ id }) => nameOf(sight, id)).join(" · ")}</p>
        </Section>
      )}
    </div>
  );
}
