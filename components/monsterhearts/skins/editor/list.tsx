import { useRef, useState, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { Button } from "@/components/ui/button";
import { items, type Binding } from "./binding";
import { GroupProblem } from "./controls";

interface ListProps<Item> {
  binding: Binding<Item[]>;
  /** What one item is called: "option". */
  noun: string;
  blank: NoInfer<Item>;
  least?: number;
  most: number;
  /** Whether an item holds typed text. Removing such an item takes a second tap. */
  hasWords?: (item: Item) => boolean;
  /** Called with the index of an added item, or with `null` after a removal. */
  onActiveChange?: (at: number | null) => void;
  /** `remove` is the item's own button, to put where it fits. */
  children: (item: Binding<Item>, at: number, remove: ReactNode) => ReactNode;
}

function Remove({ what, asks, onRemove }: { what: string; asks: boolean; onRemove: () => void }) {
  const [isAsking, setAsking] = useState(false);
  function press(): void {
    setAsking(asks && !isAsking);
    if (isAsking || !asks) onRemove();
  }
  return (
    <Button
      small
      look={isAsking ? "danger" : "quiet"}
      className="min-h-11 shrink-0"
      onClick={press}
      onBlur={() => setAsking(false)}
    >
      {isAsking ? "Yes, remove" : "Remove"}
      <span className="sr-only"> {what}</span>
    </Button>
  );
}

/** An editable list. Focus moves to an added item, or to the Add button after a removal. */
export function List<Item>(props: ListProps<Item>) {
  const { binding, noun, blank, least = 0, most, hasWords, onActiveChange, children } = props;
  const list = useRef<HTMLDivElement>(null);
  const adder = useRef<HTMLButtonElement>(null);
  const { length } = binding.value;

  function change(value: Item[], at: number | null): void {
    flushSync(() => {
      binding.set(value);
      onActiveChange?.(at);
    });
    const added = at === null ? null : list.current?.children[at];
    (added?.querySelector<HTMLElement>("input, select, textarea") ?? adder.current)?.focus();
  }

  return (
    <div ref={list} className="space-y-3">
      {items(binding).map((item, at) => (
        <div key={at}>
          {children(
            item,
            at,
            length > least && (
              <Remove
                what={`${noun} ${at + 1}`}
                asks={hasWords?.(item.value) ?? false}
                onRemove={() => change(binding.value.toSpliced(at, 1), null)}
              />
            ),
          )}
        </div>
      ))}
      <GroupProblem binding={binding} />
      {length < most && (
        <Button ref={adder} small onClick={() => change([...binding.value, blank], length)}>
          Add {/^[aeiou]/.test(noun) ? "an" : "a"} {noun}
        </Button>
      )}
    </div>
  );
}

/** A group of controls. It has only a left border, to save width on a phone. */
export function Fieldset({ title, children }: { title: string; children: ReactNode }) {
  return (
    <fieldset className="min-w-0 border-l-2 border-flame/40 pl-3">
      <legend className="float-left mb-2 w-full font-book font-semibold text-flame">{title}</legend>
      <div className="clear-left space-y-3">{children}</div>
    </fieldset>
  );
}
