import { Badge } from "@/components/ui/notice";
import { Piece } from "@/components/ui/piece";
import { Say } from "@/components/ui/say";
import { Why } from "@/components/ui/why";
import type { Sight } from "@/lib/games/sight";
import type { TimelineEntry } from "@/lib/timeline/entries";

const LOOKS = {
  mechanic: "text-[0.9375rem] text-soft",
  outcome: "font-book italic",
  beat: "font-book italic",
  notice: "text-center text-sm text-soft",
};

const ACTED_BY = { order: "standing order", default: "safe default" };

interface FactLineProps {
  sight: Sight;
  entry: Extract<TimelineEntry, { isTakenBack: boolean }>;
}

/** A card play or a piece of table business: its cards, and one plain sentence. */
export function FactLine({ sight, entry }: FactLineProps) {
  const { says, pieces = [], rule, weight, by } = entry.fact;
  const sentence = <Say phrase={says} names={sight.names} />;
  if (weight === "scene") {
    return (
      <h2 className="flex items-center gap-4 pt-5 text-center font-book text-2xl font-semibold before:h-px before:min-w-4 before:grow before:bg-line after:h-px after:min-w-4 after:grow after:bg-line">
        <span className="min-w-0">{sentence}</span>
      </h2>
    );
  }
  return (
    <div className={`flex items-center gap-x-3 gap-y-1.5 ${pieces.length > 2 ? "flex-wrap" : ""}`}>
      {pieces.length > 0 && (
        <div className="flex max-w-full shrink-0 flex-wrap gap-1">
          {pieces.map((piece, index) => (
            <Piece key={index} piece={piece} size="small" revealed={entry.isUnread} />
          ))}
        </div>
      )}
      <p className={`min-w-0 grow basis-48 leading-snug ${LOOKS[weight]}`}>
        {entry.isTakenBack ? <del>{sentence}</del> : sentence} {by && <Badge>{ACTED_BY[by]}</Badge>}{" "}
        {entry.isPrivate && <Badge>secret</Badge>}{" "}
        {rule && weight === "mechanic" && pieces.length > 0 && (
          <Why ruleset={sight.game.ruleset} rule={rule} />
        )}
      </p>
    </div>
  );
}
