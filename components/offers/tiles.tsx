import { useId } from "react";
import { Tile } from "@/components/ui/field";
import { Badge } from "@/components/ui/notice";
import { Piece } from "@/components/ui/piece";
import { Say } from "@/components/ui/say";
import type { Json, Option } from "@/lib/engine/offer";
import { phraseText, type Names, type Phrase } from "@/lib/engine/phrase";
import { isSame } from "./values";

/** The most characters that fit in half of a phone's width. */
const SHORT = 28;

/** Whether every option has a short name and note, so that two fit side by side on a phone. */
export function arePaired(options: Option[], names: Names): boolean {
  const isShort = (words?: Phrase) => words && phraseText(words, names).length <= SHORT;
  return options.length > 3 && options.every(({ label, note }) => isShort(label) && isShort(note));
}

interface TilesProps {
  options: Option[];
  names: Names;
  type: "radio" | "checkbox";
  picked: Json[];
  isFull?: boolean;
  showsOrder?: boolean;
  onToggle: (value: Json) => void;
}

/** A field's options as tiles, laid out by the length of their text. */
export function Tiles(props: TilesProps) {
  const { options, names } = props;
  const name = useId();
  const noteOf = ({ note = [] }: Option): string => phraseText(note, names);
  const notes = [...new Set(options.map(noteOf))];
  const isRepetitive =
    notes.length < options.length &&
    options.every((option) => option.piece && noteOf(option).length > SHORT);
  if (!isRepetitive) return <Grid name={name} {...props} />;

  // Groups cards under their shared long note. Otherwise a deck would fill two screens.
  return (
    <div className="space-y-3">
      {notes.map((note) => (
        <div key={note} role="group" aria-label={note} className="space-y-1">
          <p aria-hidden className="text-sm text-soft">
            {note}
          </p>
          <Grid
            {...props}
            name={name}
            isTight
            options={options.flatMap((it) =>
              noteOf(it) === note ? { ...it, note: undefined } : [],
            )}
          />
        </div>
      ))}
    </div>
  );
}

function Grid(props: TilesProps & { name: string; isTight?: boolean }) {
  const { options, names, name, type, picked, isFull, isTight, showsOrder, onToggle } = props;
  // Cards with short notes go in a grid. With long notes, each card gets a row.
  const isHand =
    options.some(({ piece }) => piece) &&
    options.every(({ note = [] }) => phraseText(note, names).length <= SHORT);
  const isWordy = options.some(({ label, note }) => note ?? phraseText(label, names).length > 22);
  const hand = isTight
    ? "flex flex-wrap"
    : "grid grid-cols-[repeat(auto-fill,minmax(5.25rem,1fr))]";
  const layout = isHand
    ? hand
    : isWordy
      ? `grid ${arePaired(options, names) ? "grid-cols-2 text-[0.9375rem] *:pr-1! *:pl-2.5!" : ""}`
      : "flex flex-wrap";
  const look = isHand
    ? "flex-col gap-1! px-1! text-center text-[0.8125rem]"
    : isWordy
      ? "justify-start!"
      : "grow";
  return (
    <div className={`gap-2 ${layout}`}>
      {options.map(({ value, label, piece, note }) => {
        const place = picked.findIndex((it) => isSame(it, value));
        return (
          <Tile
            key={JSON.stringify(value)}
            type={type}
            name={name}
            required={type === "radio"}
            checked={place >= 0}
            disabled={isFull && place < 0}
            onChange={() => onToggle(value)}
            className={look}
          >
            {showsOrder && place >= 0 && <Badge lit>{place + 1}</Badge>}
            {piece && <Piece piece={piece} size={isHand && !isTight ? "medium" : "small"} />}
            <span className="min-w-0 empty:hidden">
              {phraseText(label, names) !== piece?.code && <Say phrase={label} names={names} />}
              {note && (
                <span className={`block text-soft ${isHand ? "text-xs" : "text-sm"}`}>
                  <Say phrase={note} names={names} />
                </span>
              )}
            </span>
          </Tile>
        );
      })}
    </div>
  );
}
