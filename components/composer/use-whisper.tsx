import { useState, type ReactNode } from "react";
import { useAim, useDraftKey, useDraftNames, useMarkOnPage } from "@/components/drafts/use-draft";
import { discard } from "@/components/seat/draft-store/versions";
import { Button } from "@/components/ui/button";
import { Note } from "@/components/ui/notice";
import { isBlank } from "@/lib/timeline/draft-record";
import { listenersFor, type Settled } from "./aiming";
import { SeatPicker } from "./seat-picker";
import type { Named } from "./voices";

export interface Whispering {
  listeners: Named[];
  /** A sentence that says who else will read the whisper. */
  warning: string;
}

/** `value` has the chosen listeners, and is `undefined` while the post is for everyone. */
interface Whisper extends Settled<string[]> {
  draft: "story" | "whisper";
  toggle: ReactNode;
  picker: ReactNode;
}

/** A whisper has a draft of its own, so that no reload or other device can bring it back as public. */
export function useWhisper({ listeners, warning }: Whispering): Whisper {
  const [drafts, aloud] = useDraftKey("story");
  const [, whispered] = useDraftKey("whisper");
  const [aim, steer] = useAim("whisper");
  const hasWords = useDraftNames().includes("whisper");
  const [{ isOn, hadWords }, setMode] = useState({ isOn: false, hadWords: false });
  if (hasWords !== hadWords) setMode({ isOn: isOn || hasWords, hadWords: hasWords });
  useMarkOnPage("story");
  useMarkOnPage("whisper");
  const { value = [], question } = listenersFor(aim, listeners);

  // The words in the box go with the switch. If the other draft has its own, both stay as they are.
  function toggle(): void {
    const [from, into] = isOn ? [whispered, aloud] : [aloud, whispered];
    if (isBlank(drafts.get(into))) {
      const moved = drafts.get(from);
      drafts.put(into, { ...moved, aim: { ...moved.aim, listeners: undefined } });
      discard(drafts, from);
    }
    setMode({ isOn: !isOn, hadWords });
  }

  return {
    ...(isOn && { value, question }),
    draft: isOn ? "whisper" : "story",
    toggle: (isOn || hasWords || listeners.length > 0) && (
      <button
        type="button"
        aria-pressed={isOn}
        onClick={toggle}
        className="absolute -top-1.5 right-0 h-8 rounded-md px-2 text-sm text-soft hover:text-flame aria-pressed:bg-amber/15 aria-pressed:text-ink"
      >
        {hasWords && !isOn ? "Whisper (unsent)" : "Whisper"}
      </button>
    ),
    picker: isOn && (
      <>
        {question && (
          <Note>
            <p>{question}</p>
            {value.length > 0 && (
              <Button small className="mt-2" onClick={() => steer({ listeners: value })}>
                Whisper to the others
              </Button>
            )}
          </Note>
        )}
        <SeatPicker
          label="Who hears it?"
          seats={listeners}
          picked={value}
          onChange={(picked) => steer({ listeners: picked })}
        />
        <p className="text-sm text-soft">{warning}</p>
      </>
    ),
  };
}
