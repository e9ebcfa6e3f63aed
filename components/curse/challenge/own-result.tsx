import { sentence } from "@/components/ui/say";
import type { CurseSeatView } from "../common/props";

/**
 * How the viewer's Challenge went, until it has been narrated. With several Challenges open, its
 * thread may be far up the page.
 */
export function OwnResult({ sight: { view, me, turns } }: { sight: CurseSeatView }) {
  const result = view.results.findLast(({ character }) => character === me.character);
  if (!result || turns.some(({ key, seatId }) => key === result.turn && seatId === me.id))
    return null;
  const { tone, title, detail, pieces = [] } = result.verdict;
  // In a line-up the next Challenge is open already, often with the same task.
  const hasNext = view.challenges.some(({ seat }) => seat === me.id);
  return (
    <p role="status" className="text-soft">
      {hasNext ? "Your last Challenge:" : "Your Challenge:"}{" "}
      <b
        className={`font-book text-lg font-semibold ${tone === "good" ? "text-good" : "text-alarm"}`}
      >
        {title}
      </b>{" "}
      {sentence(pieces.flatMap((piece) => [piece, " "]))}
      {detail}
    </p>
  );
}
