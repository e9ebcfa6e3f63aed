import type { ReactNode } from "react";
import { Flame } from "@/components/ui/flame";
import { Piece, SuitMark } from "@/components/ui/piece";
import { Portrait } from "@/components/ui/portrait";

/** A moment from the guided story, in the table's own styles. Nothing in it can be pressed. */
export function TableInPlay() {
  return (
    <figure
      aria-label="A table in play"
      className="mx-auto w-full max-w-md overflow-hidden rounded-2xl border border-line bg-ground shadow-[0_0_5rem_-1.5rem_var(--color-amber)]"
    >
      <figcaption className="flex items-baseline justify-between gap-3 border-b border-line bg-raised px-4 py-2.5">
        <span className="font-book text-lg italic">One Child, Return</span>
        <span className="eyebrow">A table in play</span>
      </figcaption>
      <div className="space-y-4 p-4">
        <Post speaker="Osip">
          “Right away,” says Osip, and leans on the handle, and the stars go out.
        </Post>
        <Post>
          Three hundred yards in, the lamp stutters. Each time it blinks, the walls are a little
          nearer.
        </Post>
        <p className="decision-heading">
          <Flame className="h-4" />
          Your turn to mend the lamp
        </p>
        <p className="rounded-lg border border-edge bg-sunk px-3 py-2 font-book">
          I strip the wire with my teeth, and hum so that Junie won’t notice.
        </p>
        <div className="face-off">
          <figure>
            <Piece piece={{ code: "9♦", spoken: "nine of diamonds" }} size="large" revealed />
            <figcaption>
              <SuitMark suit="♦" className="size-3" /> Focus
            </figcaption>
          </figure>
          <figure>
            <div className="difficulty">7</div>
            <figcaption>to reach</figcaption>
          </figure>
          <div>
            <strong>That is enough</strong>
            <p className="text-sm text-soft">
              The card then goes to your Bank, for when They come.
            </p>
          </div>
        </div>
      </div>
    </figure>
  );
}

function Post({ speaker, children }: { speaker?: string; children: ReactNode }) {
  return (
    <div>
      <div className="byline">
        {speaker && <Portrait name={speaker} className="size-8" />}
        <p>{speaker ? <b>{speaker}</b> : "The GM narrates"}</p>
      </div>
      <p className="font-book text-[1.0625rem] leading-relaxed">{children}</p>
    </div>
  );
}
