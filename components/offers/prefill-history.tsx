import { useState } from "react";
import { useAppend, useDraft } from "@/components/drafts/use-draft";
import { seatRoute, useSeat } from "@/components/seat/context";
import { fetchSource } from "@/components/seat/fetch-source";
import { Button } from "@/components/ui/button";

/** Fills an empty box with a character's history, so that changing a word doesn't mean retyping it. */
export function PrefillHistory({ character, draft }: { character: string; draft: string }) {
  const seat = useSeat();
  const append = useAppend();
  const [body] = useDraft(draft);
  const [isBusy, setBusy] = useState(false);
  const [remark, setRemark] = useState("");

  async function fill(): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    const source = await fetchSource(seatRoute(seat, `characters/${character}/source`));
    setBusy(false);
    setRemark(source.ok ? (source.value ? "" : "Nothing is written yet.") : source.message);
    if (!source.ok || !source.value) return;
    // This button is about to disappear, so move the focus to the textarea.
    document.activeElement
      ?.closest("form")
      ?.querySelector<HTMLElement>(`[data-draft="${draft}"]`)
      ?.focus();
    append(draft, source.value);
  }

  return (
    body === "" && (
      <div className="flex flex-wrap items-center gap-2">
        <Button small busy={isBusy} onClick={() => void fill()}>
          Start from what is there
        </Button>
        <p role="status" className="text-sm text-soft">
          {remark}
        </p>
      </div>
    )
  );
}
