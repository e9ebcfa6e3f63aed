import { CharacterName } from "@/components/characters/character-name";
import { MovesOn } from "@/components/offers/moves-on";
import { Fold, Panel } from "@/components/ui/panel";
import { Prose } from "@/components/ui/prose";
import { Section } from "@/components/ui/section";
import { ADVANCE_COST, DEADLY_HARM } from "@/lib/rulesets/monsterhearts/rulebook/numbers";
import type { SheetView } from "@/lib/rulesets/monsterhearts/view";
import { DarkestText, MoveText, SexMoveText } from "../common/move-text";
import { nameOf, type HeartsProps } from "../common/props";
import { StatTiles } from "../common/stats";
import { MyStrings } from "../strings/ledger";
import { GangTerms } from "./gang";
import { Carried, Conditions, Track } from "./marks";

export function MyMat({ sight, histories, passages, sheet }: HeartsProps & { sheet: SheetView }) {
  const { id, conditions, isDarkest, highlights } = sheet;
  const gang = sight.view.npcs.find((npc) => npc.id === sheet.gang);
  const past = `${histories[id] ?? ""}${passages[sheet.backstory ?? ""] ?? ""}`;
  const moves = (...parts: string[]) => (
    <MovesOn seatView={sight} subjects={parts.map((part) => `sheet:${part}`)} />
  );
  const darkest = (
    <>
      <DarkestText self={sheet.darkestSelf} />
      {moves("darkest")}
    </>
  );
  return (
    <Panel lit={isDarkest}>
      <CharacterName seatView={sight} id={id}>
        {sheet.skinName}
      </CharacterName>
      {isDarkest && (
        <div className="space-y-2 rounded-lg border border-flame/60 bg-sunk p-3">
          <p className="eyebrow">It has you now</p>
          {darkest}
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
        <MovesOn seatView={sight} subjects={["strings", "sheet:backstory"]} />
      </Section>
      {gang?.gang && (
        <Section title="Gang">
          <p className="font-book">{nameOf(sight, gang.id)}</p>
          <GangTerms gang={gang.gang} />
        </Section>
      )}
      <div className="-mb-2 border-t border-line pt-1">
        <Fold summary="Your moves">
          {sheet.moves.map((move, at) => (
            <MoveText key={at} move={move} />
          ))}
        </Fold>
        <Fold summary="Sex Move">
          <SexMoveText move={sheet.sexMove} />
          {moves("sex-move")}
        </Fold>
        {!isDarkest && <Fold summary="Darkest Self">{darkest}</Fold>}
        <Fold summary="Look and backstory">
          {past && <Prose html={past} className="text-base" />}
          {moves("name")}
        </Fold>
      </div>
    </Panel>
  );
}
