import { Group, SelectField } from "@/components/ui/field";
import { Say } from "@/components/ui/say";
import type { Json, Option } from "@/lib/engine/offer";
import { phraseText } from "@/lib/engine/phrase";
import type { InputProps } from "./inputs";
import { arePaired, Tiles } from "./tiles";
import { isSame, listIn, recordIn } from "./values";

/** Past this many, options without pictures are quicker to pick from a list. */
const MOST_TILES = 7;

function OptionList(props: Omit<InputProps<"one">, "field"> & { options: Option[] }) {
  const { options, caption, names, value, onChange } = props;
  return (
    <SelectField
      {...caption}
      required
      value={value === undefined ? "" : options.findIndex((option) => isSame(option.value, value))}
      onChange={(event) => onChange(options[Number(event.target.value)]?.value ?? null)}
    >
      {value === undefined && <option value="">Choose one</option>}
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
  const picked = options.find((option) => isSame(option.value, value));
  // A closed select has little room beyond the name, so the note is repeated below it.
  const about = picked?.about ?? (isList ? picked?.note : undefined);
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
            picked={value === undefined ? [] : [value]}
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
