import type { Aimed } from "@/components/drafts/use-draft";
import type { Aim } from "@/lib/timeline/draft-record";
import type { Named } from "./voices";

// Where a draft goes, given the page as it is now. An empty draft takes the page's defaults. One
// with words keeps what it had, and if that has gone the writer is asked.

/** A choice that stands, or a question that the writer must answer before sending. */
export interface Settled<Value> {
  value?: Value;
  question?: string;
}

/** `usual` is the scene for a new draft. Without one, the writer must choose among several. */
export function sceneFor(
  { scene, isBegun }: Aimed,
  open: string[],
  usual?: string,
): Settled<string> {
  if (scene && open.includes(scene)) return { value: scene };
  if (scene && isBegun)
    return { question: "The scene that this was for has closed. Choose where it goes." };
  if (open.length < 2) return { value: open[0] };
  return !isBegun && usual && open.includes(usual)
    ? { value: usual }
    : { question: "Choose the scene that this goes in." };
}

/** A quote takes an empty draft to the quoted post's scene. A draft with words is only offered it. */
export function aimOfQuote(
  { isBegun }: Aimed,
  quoted: string | undefined,
  open: { id: string }[],
): Aim {
  const scene = open.length === 1 ? open[0]?.id : quoted;
  return isBegun ? { quoted } : scene ? { scene } : {};
}

/** `voices` has the seat's usual voice first. */
export function voiceFor({ voice, isBegun }: Aimed, voices: Named[]): Settled<string> {
  if (voices.some(({ id }) => id === voice)) return { value: voice };
  return voice && isBegun && voices.length > 0
    ? { question: "The character whom you chose has left the story. Choose another voice." }
    : { value: voices[0]?.id };
}

/** A listener is a person, not a seat. Their `id` is a seat's id, a slash and its occupant's. */
function seatOfListener(id: string): string {
  return id.split("/")[0] ?? id;
}

/** A post's fields for these listeners. With `occupants`, the server refuses a seat's newcomer. */
export function whisperFields(listeners?: string[]): {
  whisperTo?: string[];
  occupants?: string[];
} {
  return {
    whisperTo: listeners?.map(seatOfListener),
    occupants: listeners?.flatMap((id) => id.split("/").slice(1)),
  };
}

/** The chosen listeners who are still at the table. The first release stored only their seats. */
export function listenersFor(
  { listeners = [], isBegun }: Aimed,
  present: Named[],
): Settled<string[]> {
  const value = present
    .map(({ id }) => id)
    .filter((id) => listeners.includes(id) || listeners.includes(seatOfListener(id)));
  return isBegun && value.length < listeners.length
    ? { value, question: "Someone who was to hear this has left. Choose who hears it now." }
    : { value };
}
