import type { ReactNode } from "react";
import { PortraitPicker } from "@/components/characters/portrait-picker";
import { useDraft } from "@/components/drafts/use-draft";
import { Note } from "@/components/ui/notice";
import { NARRATOR, type Voice } from "./voices";

interface Voicing {
  voice: string | undefined;
  picker: ReactNode;
  /** A warning, if the chosen character has left the story since the draft was begun. */
  note: ReactNode;
  reset(): void;
}

/**
 * Which character a draft speaks as. The choice is saved as a draft too, so both survive a reload.
 */
export function useVoice(draft: string, voices: Voice[]): Voicing {
  const [picked, setPicked] = useDraft(`voice/${draft}`);
  const voice = voices.find(({ id }) => id === picked) ?? voices[0];
  const picker = voice && (
    <div className="mr-auto flex min-w-0 items-center gap-2">
      {voice.id !== NARRATOR && <PortraitPicker key={voice.id} character={voice} />}
      {voices.length > 1 && (
        <select
          aria-label="Voice"
          className="control w-auto min-w-0 truncate border-transparent bg-transparent px-1 text-soft hover:text-flame"
          value={voice.id}
          onChange={(event) => setPicked(event.target.value)}
        >
          {voices.map(({ id, name }) => (
            <option key={id} value={id} className="bg-sunk text-ink">
              as {name}
            </option>
          ))}
        </select>
      )}
    </div>
  );
  const note = voice && picked && picked !== voice.id && (
    <Note>
      The character whom you chose has left the story. This will be posted as {voice.name}.
    </Note>
  );
  return { voice: voice?.id, picker, note, reset: () => setPicked("") };
}
