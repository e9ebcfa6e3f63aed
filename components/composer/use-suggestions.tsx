import { useId, useState, type ComponentProps, type ReactNode } from "react";
import { useSeat } from "@/components/seat/context";
import { apply } from "./apply";
import { suggest, type Suggestions } from "./mentions";

interface Suggesting {
  boxProps: ComponentProps<"textarea">;
  /** The row of suggested names, if any. It replaces the toolbar while it shows. */
  list: ReactNode;
}

type Open = Suggestions & { box: HTMLTextAreaElement; active: number };

const STEPS: Record<string, number | undefined> = { ArrowUp: -1, ArrowDown: 1 };

/** Offers the names at the table while an @mention is being typed. */
export function useSuggestions(): Suggesting {
  const { mentionable, seatId } = useSeat();
  const id = useId();
  const [open, setOpen] = useState<Open | null>(null);
  const others = mentionable.filter((person) => person.id !== seatId);

  function look(box: HTMLTextAreaElement): void {
    const found = suggest(box.value.slice(0, box.selectionEnd), others);
    setOpen(found && { ...found, box, active: 0 });
  }

  function choose({ box, start, names }: Open, at: number): void {
    apply(box, ({ end }) => ({ start, end, parts: [`@${names[at]} `, "", ""] }));
    setOpen(null);
  }

  const boxProps: Suggesting["boxProps"] = {
    "aria-autocomplete": "list",
    "aria-controls": open ? id : undefined,
    "aria-activedescendant": open ? `${id}-${open.active}` : undefined,
    onInput: ({ currentTarget }) => look(currentTarget),
    onPointerDown: () => setOpen(null),
    onBlur: () => setOpen(null),
    onKeyDown(event) {
      if (!open || event.nativeEvent.isComposing || event.ctrlKey || event.metaKey) return;
      const { active, names } = open;
      const step = STEPS[event.key];
      if (/^(Arrow(Left|Right)|Home|End|Page)/.test(event.key)) return setOpen(null);
      if (step) setOpen({ ...open, active: (active + step + names.length) % names.length });
      else if (event.key === "Enter" || event.key === "Tab") choose(open, active);
      else if (event.key === "Escape") setOpen(null);
      else return;
      event.preventDefault();
      // On a phone, Escape would also close the sheet that the box is in.
      event.stopPropagation();
    },
  };

  const list = open && (
    <ul id={id} role="listbox" aria-label="People to mention" className="flex min-w-0 gap-1">
      {open.names.map((name, at) => (
        <li
          key={name}
          id={`${id}-${at}`}
          role="option"
          aria-selected={at === open.active}
          onClick={() => choose(open, at)}
          className="min-w-10 cursor-pointer truncate rounded-md px-2 py-1.5 text-soft aria-selected:shrink-0 aria-selected:bg-amber/15 aria-selected:text-ink"
        >
          {name}
        </li>
      ))}
    </ul>
  );
  return { boxProps, list };
}
