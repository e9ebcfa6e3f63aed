import { Badge } from "@/components/ui/notice";
import { Piece } from "@/components/ui/piece";
import { Section } from "@/components/ui/section";
import type { RemovalStepView } from "@/lib/rulesets/curse/view";
import type { CurseSeatView } from "../common/props";
import { Condition } from "./condition";

interface HandsProps {
  sight: CurseSeatView;
  step: Extract<RemovalStepView, { name: "draw" }>;
}

/** What each character drew, face up. */
export function Hands({ sight: { names }, step }: HandsProps) {
  return (
    <Section title="The draw">
      {step.hands.map(({ seat, character, cards, kept, accepted }) => (
        <div key={seat} className="flex flex-wrap items-center justify-between gap-2">
          <p className="font-book font-semibold">
            {names.characters[character]}{" "}
            <Badge>{accepted ? "accepted" : kept ? "kept" : "choosing"}</Badge>
          </p>
          <div className="flex flex-wrap gap-3">
            {cards.map(({ piece, condition }, index) => (
              <div key={index} className="flex items-center gap-1.5">
                <Piece piece={piece} size="small" revealed />
                <Condition of={condition} />
              </div>
            ))}
          </div>
        </div>
      ))}
      {step.trades.map(({ from, to }) => (
        <p key={`${from} ${to}`} className="text-soft">
          {names.seats[from]} has offered {names.seats[to]} a trade.
        </p>
      ))}
    </Section>
  );
}
