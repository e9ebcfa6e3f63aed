import { CharacterName } from "@/components/characters/character-name";
import { MovesOn } from "@/components/offers/moves-on";
import { OnDemand } from "@/components/seat/on-demand";
import { Panel } from "@/components/ui/panel";
import { Section } from "@/components/ui/section";
import { ADVANCE_COST, DEADLY_HARM } from "@/lib/rulesets/monsterhearts/rulebook/numbers";
import type { SheetView } from "@/lib/rulesets/monsterhearts/view";
import { DarkestText } from "../common/move-text";
import { nameOf, type HeartsSeatView } from "../common/props";
import { StatTiles } from "../common/stats";
import { MyStrings } from "../strings/ledger";
import { GangTerms } from "./gang";
import { Carried, Conditions, Track } from "./marks";

interface MatProps {
  sight: HeartsSeatView;
  sheet: SheetView;
}

export function MyDarkestSelf({ sight, sheet }: MatProps) {
  return (
    <>
      <DarkestText self={sheet.darkestSelf} />
      <MovesOn seatView={sight} subjects={["sheet:darkest"]} />
    </>
  );
}

export function MyMat({ sight, sheet }: MatProps) {
  const { id, conditions, isDarkest, highlights } = sheet;
  const gang = sight.view.npcs.find((npc) => npc.id === sheet.gang);
  const moves = (...parts: string[]) => (
    <MovesOn seatView={sight} subjects={parts.map((part) => `sheet:${part}`)} />
  );
  return (
    <Panel lit={isDarkest}>
      <CharacterName seatView={sight} id={id}>
        {sheet.skinName}
      </CharacterName>
      {isDarkest && (
        <div className="space-y-2 rounded-lg border border-flame/60 bg-sunk p-3">
          <p className="eyebrow">It has you now</p>
          <MyDarkestSelf sight={sight} sheet={sheet} />
        </div>
      )}
      <StatTiles stats={sheet.stats} highlights={highlights} />
      {highlights.length > 0 && (
        <p className="-mt-2 text-center text-xs text-soft">
          * Highlighted: roll it to mark experience
        </p>
      )}
      <Carried sight={sight} sheet={sheet} />
      <div className="flex justify-between gap-3 pb-1.5">
        <Section title="Harm">
          <Track of="harm" marked={sheet.harm} boxes={DEADLY_HARM} className="h-6" />
        </Section>
        <Section title="Experience">
          <Track of="experience" marked={sheet.experience} boxes={ADVANCE_COST} className="h-6" />
        </Section>
      </div>
      {moves("harm", "advance")}
      {conditions.length > 0 && (
        <Section title="Conditions">
          <Conditions names={conditions} />
          {moves("conditions")}
        </Section>
      )}
      <Section title="Strings">
        <MyStrings sight={sight} me={id} />
        {sheet.isAlone && (
          <p className="text-sm text-soft">
            Your backstory deals the first, once someone else is here.
          </p>
        )}
        <MovesOn seatView={sight} subjects={["strings", "sheet:backstory"]} />
      </Section>
      {gang?.gang && (
        <Section title="Gang">
          <p className="font-book">{nameOf(sight, gang.id)}</p>
          <GangTerms gang={gang.gang} />
        </Section>
      )}
      <div className="-mb-2 border-t border-line pt-1">
        <OnDemand part="my-moves" summary="Your moves" />
        <OnDemand part="sex-move" summary="Sex Move" />
        {!isDarkest && <OnDemand part="darkest-self" summary="Darkest Self" />}
        <OnDemand part="past" summary="Look and backstory" />
      </div>
    </Panel>
  );
}
