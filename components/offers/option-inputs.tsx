import { useId } from "react";
import { Group, SelectField, Tile } from "@/components/ui/field";
import { Badge } from "@/components/ui/notice";
import { Piece } from "@/components/ui/piece";
import { Say } from "@/components/ui/say";
import type { Json, Option } from "@/lib/engine/offer";
import { phraseText, type Names, type Phrase } from "@/lib/engine/phrase";
import type { InputProps } from "./inputs";
import { isSame, listIn, recordIn } from "./values";

/** Past this many, options without pictures are quicker to pick from a list. */
const MOST_TILES = 7;

/** Whether each is a short name over a short note, so that two fit side by side on a phone. */
function arePaired(options: Option[], names: Names): boolean {
  const isShort = (words?: Phrase) => words && phraseText(words, names).length <= 28;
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

function Tiles({ options, names, type, picked, isFull, showsOrder, onToggle }: TilesProps) {
  const name = useId();
  // A card with much to say about it gets a row to itself.
  const isHand =
    options.some(({ piece }) => piece) &&
    options.every(({ note = [] }) => phraseText(note, names).length <= 28);
  const isWordy = options.some(({ label, note }) => note ?? phraseText(label, names).length > 22);
  const layout = isHand
    ? "grid grid-cols-[repeat(auto-fill,minmax(5.25rem,1fr))]"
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
            checked={place >= 0}
            disabled={isFull && place < 0}
            onChange={() => onToggle(value)}
            className={look}
          >
            {showsOrder && place >= 0 && <Badge lit>{place + 1}</Badge>}
            {piece && <Piece piece={piece} size={isHand ? "medium" : "small"} />}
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

function OptionList(props: Omit<InputProps<"one">, "field"> & { options: Option[] }) {
  const { options, caption, names, value, onChange } = props;
  return (
    <SelectField
      {...caption}
      value={options.findIndex((option) => isSame(option.value, value))}
      onChange={(event) => onChange(options[Number(event.target.value)]?.value ?? null)}
    >
      {options.map(({ label, note }, index) => (
        <option key={index} value={index}>
          {phraseText(note ? [...label, " (", ...note, ")"] : label, names)}
        </option>
      ))}
    </SelectField>
  );
}

export function OneInput({ field: { options }, ...props }: InputProps<"one">) {
  const { caption, names, value, onChange } = props;
  const most = arePaired(options, names) ? 2 * MOST_TILES : MOST_TILES;
  const isList = options.length > most && !options.some((option) => option.piece);
  const { about } = options.find((option) => isSame(option.value, value)) ?? {};
  return (
    <div>
      {isList ? (
        <OptionList options={options} {...props} />
      ) : (
        <Group {...caption}>
          <Tiles
            type="radio"
            options={options}
            names={names}
            picked={[value ?? null]}
            onToggle={onChange}
          />
        </Group>
      )}
      {about && (
        <p aria-live="polite" className="mt-2 font-book text-soft italic">
          <Say phrase={about} names={names} />
        </p>
      )}
    </div>
  );
}

export function SomeInput({ field, caption, names, value, onChange }: InputProps<"some">) {
  const picked = listIn(value);
  function toggle(option: Json): void {
    const others = picked.filter((it) => !isSame(it, option));
    // With no room left, a new pick pushes the oldest out, so that swapping takes one tap.
    onChange(others.length < picked.length ? others : [...picked, option].slice(-field.max));
  }
  if (field.options.length === 0) return null;
  return (
    <Group {...caption}>
      <Tiles
        type="checkbox"
        options={field.options}
        names={names}
        picked={picked}
        isFull={field.max === 0}
        showsOrder={field.ordered}
        onToggle={toggle}
      />
    </Group>
  );
}

export function MatchInput({ field, caption, names, value, onChange }: InputProps<"match">) {
  const matched = recordIn(value);
  function assign(part: string, option: Json): void {
    // Each option is used once, so whichever part had it gets this part's old one.
    const holder = Object.keys(matched).find((name) => isSame(matched[name], option));
    onChange({ ...matched, ...(holder && { [holder]: matched[part] }), [part]: option });
  }
  return (
    <Group {...caption}>
      <div className="grid grid-cols-2 gap-2">
        {field.parts.map(({ name, label }) => (
          <OptionList
            key={name}
            options={field.options}
            caption={{ label: <Say phrase={label} names={names} /> }}
            names={names}
            value={matched[name]}
            onChange={(option) => assign(name, option)}
          />
        ))}
      </div>
    </Group>
  );
}
