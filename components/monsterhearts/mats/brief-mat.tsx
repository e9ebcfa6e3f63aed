import { CharacterName } from "@/components/characters/character-name";
import { Badge } from "@/components/ui/notice";
import { Fold } from "@/components/ui/panel";
import { Prose } from "@/components/ui/prose";
import { ADVANCE_COST, DEADLY_HARM } from "@/lib/rulesets/monsterhearts/rulebook/numbers";
import type { SheetView } from "@/lib/rulesets/monsterhearts/view";
import { DarkestText } from "../common/move-text";
import type { HeartsProps } from "../common/props";
import { StatLine } from "../common/stats";
import { Carried, Conditions, Track } from "./marks";

/** Another player's character, in brief. */
export function BriefMat({ sight, histories, sheet }: HeartsProps & { sheet: SheetView }) {
  const { id, seat, isDarkest } = sheet;
  const player = sight.seats.find((it) => it.id === seat);
  const state = player?.awayUntil ? "away" : player?.isQuiet && "quiet";
  const darkest = <DarkestText self={sheet.darkestSelf} />;
  return (
    <section
      className={`space-y-2 rounded-xl border bg-raised p-3 pb-1 ${isDarkest ? "border-flame/60" : "border-line"}`}
    >
      <div className="flex items-center justify-between gap-2">
        <CharacterName seatView={sight} id={id}>
          {`${sheet.skinName} · ${sight.names.seats[seat]} `}
          {state && <Badge>{state}</Badge>} {sheet.isDying && <Badge lit>dying</Badge>}
        </CharacterName>
        <div className="grid shrink-0 justify-items-end gap-1">
          <Track of="harm" marked={sheet.harm} boxes={DEADLY_HARM} className="h-3.5" />
          <Track of="experience" marked={sheet.experience} boxes={ADVANCE_COST} className="h-3.5" />
        </div>
      </div>
      <StatLine stats={sheet.stats} highlights={sheet.highlights} />
      <Conditions names={sheet.conditions} />
      <Carried sight={sight} sheet={sheet} />
      {isDarkest && darkest}
      <Fold summary="Look and moves">
        {histories[id] && <Prose html={histories[id]} className="text-base" />}
        <p className="text-sm whitespace-pre-line text-soft">
          {sheet.moves.map(({ name, text }) => `${name}. ${text}`).join("\n\n")}
        </p>
      </Fold>
    </section>
  );
}
