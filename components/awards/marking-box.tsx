import { useEffect, useState, type ReactNode, type SyntheticEvent } from "react";
import { ProseField } from "@/components/composer/prose-field";
import { useAim, useDraft } from "@/components/drafts/use-draft";
import { Button } from "@/components/ui/button";
import { MAX_DETAILS } from "@/lib/awards/limits";
import { quoted } from "@/lib/engine/labels";
import { count } from "@/lib/engine/phrase";
import { spansOf, type Span } from "@/lib/prose/sentences";
import { MAX_MARK } from "@/lib/timeline/draft-record";
import { MarkedText } from "./marked-text";
import { followEdit, targetOf, toggled } from "./marks";

const BUTTON = {
  "mark-words": "Mark these words",
  "mark-sentence": "Mark this sentence",
  unmark: "Unmark",
};

/** A draft's marks that are still among its words, in order. */
export function useDetails(draft: string): string[] {
  const [text] = useDraft(draft);
  const [{ marks = [] }] = useAim(draft);
  return spansOf(text, marks).map((span) => text.slice(...span));
}

interface MarkingBoxProps {
  id: string;
  draft: string;
  label: string;
  hint: ReactNode;
  voice?: string;
  gmTitle: string;
}

/**
 * A box for prose in which any stretch of words can be marked. Selecting is hard work on a phone, so
 * with nothing selected the button marks the sentence at the caret.
 */
export function MarkingBox({ draft, voice, gmTitle, ...field }: MarkingBoxProps) {
  const [text] = useDraft(draft);
  const [, steer] = useAim(draft);
  const details = useDetails(draft);
  const [selection, setSelection] = useState<Span>();
  const [problem, setProblem] = useState("");
  const target = targetOf(text, details, selection ?? [text.length, text.length]);

  // React's `onSelect` misses a selection made without keys or a mouse, as by a phone's handles.
  const { id } = field;
  useEffect(() => {
    function read(): void {
      const box = document.activeElement;
      if (box instanceof HTMLTextAreaElement && box.id === id)
        setSelection([box.selectionStart, box.selectionEnd]);
    }
    document.addEventListener("selectionchange", read);
    return () => document.removeEventListener("selectionchange", read);
  }, [id]);

  function follow({ target: box }: SyntheticEvent): void {
    if (!(box instanceof HTMLTextAreaElement)) return;
    setSelection([box.selectionStart, box.selectionEnd]);
    if (details.length === 0) return;
    steer({ marks: followEdit(text, box.value, details).filter((it) => it.length <= MAX_MARK) });
  }

  function keep(marks: string[]): void {
    if (marks.length > MAX_DETAILS)
      return setProblem(`A post can have ${MAX_DETAILS} details at most.`);
    if (marks.some((it) => it.length > MAX_MARK)) return setProblem("Mark fewer words than that.");
    setProblem("");
    steer({ marks });
  }

  return (
    <div onInput={follow} className="space-y-2">
      <ProseField
        {...field}
        draft={draft}
        aim={{ voice }}
        tools="always"
        required
        // It never scrolls, or its words would part from the marks behind them.
        className="relative max-h-none! overflow-hidden"
        backdrop={
          details.length > 0 && (
            <div
              aria-hidden
              dir="auto"
              className="font-book text-base leading-relaxed wrap-break-word whitespace-pre-wrap text-transparent [unicode-bidi:plaintext]"
            >
              <MarkedText text={text} marks={details} />
            </div>
          )
        }
      />
      <div className="flex items-center gap-3">
        <Button
          small
          disabled={!target}
          // Keeps the focus and the selection in the box, so that a phone's keyboard stays open.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => target && keep(toggled(text, details, target))}
          className="min-h-11 w-44 shrink-0"
        >
          {BUTTON[target?.does ?? "mark-sentence"]}
        </Button>
        <p role="status" className="text-sm leading-tight text-soft">
          {problem ||
            (details.length > 0
              ? `${count(details.length, "detail")} marked.`
              : `Mark none, and the ${gmTitle} still reads it.`)}
          {details.length > 0 && <span className="sr-only"> {details.map(quoted).join(", ")}</span>}
        </p>
      </div>
    </div>
  );
}
