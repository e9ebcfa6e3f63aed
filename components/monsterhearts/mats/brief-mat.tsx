import { CharacterName } from "@/components/characters/character-name";
import { OnDemand } from "@/components/seat/on-demand";
import { Badge } from "@/components/ui/notice";
import { Prose } from "@/components/ui/prose";
import { sentence } from "@/lib/engine/labels";
import { ADVANCE_COST, DEADLY_HARM } from "@/lib/rulesets/monsterhearts/rulebook/numbers";
import type { SheetView } from "@/lib/rulesets/monsterhearts/view";
import { DarkestText } from "../common/move-text";
import type { HeartsPartProps, HeartsSeatView } from "../common/props";
import { StatLine } from "../common/stats";
import { Carried, Conditions, Track } from "./marks";

/** Another player's character in brief, over a fold with the rest of their mat. */
export function BriefMat({ sight, sheet }: { sight: HeartsSeatView; sheet: SheetView }) {
  const { id, seat, isDarkest } = sheet;
  const player = sight.seats.find((it) => it.id === seat);
  const state = player?.awayUntil ? "away" : player?.isQuiet && "quiet";
  return (
    <section
      className={`space-y-1 rounded-xl border bg-raised p-3 pb-1 ${isDarkest ? "border-flame/60" : "border-line"}`}
    >
      <div className="flex items-center justify-between gap-2 pb-1">
        <CharacterName seatView={sight} id={id}>
          {`${sheet.skinName} · ${sight.names.seats[seat]} `}
          {state && <Badge>{state}</Badge>} {sheet.isDying && <Badge lit>dying</Badge>}{" "}
          {isDarkest && <Badge lit>Darkest Self</Badge>}
        </CharacterName>
        <div className="grid shrink-0 justify-items-end gap-1">
          <Track of="harm" marked={sheet.harm} boxes={DEADLY_HARM} className="h-3.5" />
          <Track of="experience" marked={sheet.experience} boxes={ADVANCE_COST} className="h-3.5" />
        </div>
      </div>
      <Conditions names={sheet.conditions} />
      <OnDemand part="mat" of={id} summary="Stats, look and moves" />
    </section>
  );
}

export function RestOfMat({ sight, histories, of }: HeartsPartProps) {
  const sheet = sight.view.sheets.find(({ id }) => id === of);
  if (!sheet) return null;
  const look = histories[sheet.id];
  return (
    <>
      <StatLine stats={sheet.stats} highlights={sheet.highlights} />
      <Carried sight={sight} sheet={sheet} />
      {sheet.isDarkest && <DarkestText self={sheet.darkestSelf} />}
      {look && <Prose html={look} className="text-base" />}
      <p className="text-sm whitespace-pre-line text-soft">
        {sheet.moves.map(({ name, text }) => `${sentence(name)} ${text}`).join("\n\n")}
      </p>
    </>
  );
}
