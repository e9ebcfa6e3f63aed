import { useState, type ReactNode } from "react";
import { joinParagraphs, useDraft, useMarkOnPage } from "@/components/drafts/use-draft";
import { SeatPicker } from "./seat-picker";
import type { Named } from "./voices";

export interface Whispering {
  listeners: Named[];
  /** A sentence that says who else will read the whisper. */
  warning: string;
}

interface Whisper {
  /** The chosen seats; `undefined` while the post is for everyone. */
  to: string[] | undefined;
  toggle: ReactNode;
  picker: ReactNode;
}

/** A whisper has a draft of its own, so that no reload or other device can bring it back as public. */
export function useWhisper({ listeners, warning }: Whispering): Whisper {
  const [aloud, setAloud] = useDraft("story");
  const [whispered, setWhispered] = useDraft("whisper");
  const [chosen, setChosen] = useDraft("listeners");
  const [isOn, setOn] = useState(false);
  useMarkOnPage("story");
  if (whispered && !isOn) setOn(true);
  const to = listeners.map(({ id }) => id).filter((id) => chosen.includes(id));

  function toggle(): void {
    const words = joinParagraphs(aloud, whispered);
    setWhispered(isOn ? "" : words);
    setAloud(isOn ? words : "");
    setChosen("");
    setOn(!isOn);
  }

  return {
    to: isOn ? to : undefined,
    toggle: (isOn || listeners.length > 0) && (
      <button
        type="button"
        aria-pressed={isOn}
        onClick={toggle}
        className="absolute -top-1.5 right-0 h-8 rounded-md px-2 text-sm text-soft hover:text-flame aria-pressed:bg-amber/15 aria-pressed:text-ink"
      >
        Whisper
      </button>
    ),
    picker: isOn && (
      <>
        <SeatPicker
          label="Who hears it?"
          seats={listeners}
          picked={to}
          onChange={(seats) => setChosen(seats.join())}
        />
        <p className="text-sm text-soft">{warning}</p>
      </>
    ),
  };
}
