import type { ReactNode } from "react";
import { count } from "@/lib/engine/phrase";
import { lengthOfTime } from "@/lib/pace/wording";
import type { Pitch } from "@/lib/pitch/read-pitch";

/** A game's pitch, under whatever heading the page gives it. It needs no seat and no script. */
export function PitchSheet({ pitch }: { pitch: Pitch }) {
  const { setting, tone, pace, people, expect } = pitch.words;
  return (
    <PitchLayout setting={setting}>
      <PitchLine term="Tone">{tone}</PitchLine>
      <PitchLine term="What to expect">{expect}</PitchLine>
      <PitchLine term="Pace">{`${paceOf(pitch)} ${pace}`}</PitchLine>
      <PitchLine term="Who is in">{`${peopleOf(pitch)} ${people}`}</PitchLine>
    </PitchLayout>
  );
}

export function PitchLayout({ setting, children }: { setting: string; children: ReactNode }) {
  return (
    <section aria-label="The pitch" className="space-y-4 wrap-anywhere whitespace-pre-line">
      <p dir="auto" className="font-book text-lg leading-relaxed">
        {setting}
      </p>
      <dl className="divide-y divide-line border-y border-line">{children}</dl>
    </section>
  );
}

export function PitchLine({ term, children }: { term: string; children: string }) {
  return (
    children && (
      <div className="gap-x-4 py-2.5 sm:grid sm:grid-cols-[7.5rem_1fr]">
        <dt className="font-semibold text-flame">{term}</dt>
        <dd dir="auto">{children}</dd>
      </div>
    )
  );
}

export function paceOf({ turnHours }: Pick<Pitch, "turnHours">): string {
  return turnHours === null ? "No deadlines." : `Up to ${lengthOfTime(turnHours)} for a turn.`;
}

export const PROGRESS = {
  setup: "",
  play: "The story has begun.",
  epilogue: "The story is ending.",
  finished: "The story is told.",
};

function peopleOf({ gm, players, freeSeats, phase, ruleset }: Pitch): string {
  const names = new Intl.ListFormat("en-GB").format(players);
  return [
    gm ? `${gm} runs the game.` : `The game has no ${ruleset.gmTitle} just now.`,
    players.length === 0 ? "No players yet." : `${names} ${players[1] ? "are" : "is"} playing.`,
    PROGRESS[phase],
    freeSeats === 0
      ? "No seat is free."
      : freeSeats < 3 && `Room for ${count(freeSeats, "player")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
