import { PitchLayout, PitchLine, paceOf, PROGRESS } from "@/components/pitch/pitch";
import { count } from "@/lib/engine/phrase";
import type { Notice } from "@/lib/recruiting/notice";

/** A game's pitch as a stranger sees it: with content notes, and without names. */
export function NoticeSheet({ notice }: { notice: Notice }) {
  const { pitch, playerCount, contentNotes, isEmptiedSeat } = notice;
  const { setting, tone, expect, pace, people } = pitch.words;
  const table = [
    playerCount === 0 ? "No players yet." : `${count(playerCount, "player")} so far.`,
    PROGRESS[pitch.phase],
    isEmptiedSeat && "You would take over from someone who has left.",
    people,
  ];
  return (
    <PitchLayout setting={setting}>
      <PitchLine term="Tone">{tone}</PitchLine>
      <PitchLine term="What to expect">{expect}</PitchLine>
      <PitchLine term="Content notes">{contentNotes || "None given."}</PitchLine>
      <PitchLine term="Pace">{`${paceOf(pitch)} ${pace}`}</PitchLine>
      <PitchLine term="The table">{table.filter(Boolean).join(" ")}</PitchLine>
    </PitchLayout>
  );
}
