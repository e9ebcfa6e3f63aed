import type { Moment } from "@/lib/engine/entry";
import { Flame } from "./flame";
import { Piece } from "./piece";

/**
 * The picture and title of a moment. It goes first in an element with the class `moment` and its
 * `data-tone`, and one paragraph may follow. app/styles/moments.css lays them out.
 */
export function MomentHead({ moment, isNew }: { moment: Moment; isNew?: boolean }) {
  const { tone, title, detail, pieces } = moment;
  return (
    <>
      {(tone === "light" || tone === "spark") && <Flame className="" burning={isNew} />}
      {pieces && (
        <span className="pieces">
          {pieces.map((piece, index) => (
            <Piece key={index} piece={piece} revealed={isNew} />
          ))}
        </span>
      )}
      <strong>
        {title} {detail && <small>{detail}</small>}
      </strong>
    </>
  );
}
