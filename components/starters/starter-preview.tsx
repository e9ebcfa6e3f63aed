import { PitchLayout, PitchLine } from "@/components/pitch/pitch";
import { count } from "@/lib/engine/phrase";
import type { Starter } from "@/lib/engine/starter";

/** What a starter story is and what comes with it, for a GM who is choosing. */
export function StarterPreview({ starter }: { starter: Starter }) {
  const { premise, readyMade, known, desk } = starter;
  const kinds = [...known, ...desk].map(({ kind }) => kind);
  const of = (kind: string): number => kinds.filter((each) => each === kind).length;
  const contents = [
    `${readyMade.length} characters to choose from`,
    count(of("npc"), "NPC"),
    count(of("scene"), "scene"),
  ];
  return (
    <PitchLayout setting={premise.setting}>
      <PitchLine term="Tone">{premise.tone}</PitchLine>
      <PitchLine term="What to expect">{premise.expect}</PitchLine>
      <PitchLine term="Ready for you">
        {`${contents.join(", ")}, and notes on how to run it. You can change any of it.`}
      </PitchLine>
    </PitchLayout>
  );
}
