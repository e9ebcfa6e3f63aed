import Link from "next/link";
import { MovesOn } from "@/components/offers/moves-on";
import { tablePath } from "@/components/seat/paths";
import { Note } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { Section } from "@/components/ui/section";
import type { RemovalView } from "@/lib/rulesets/curse/view";
import type { CurseSeatView } from "../common/props";
import { Hands } from "./hands";
import { ResolutionDeck } from "./odds";
import { Contests, SealedSuits } from "./suits";

interface SheetProps {
  sight: CurseSeatView;
  removal: RemovalView;
}

const STANCES = { candle: "lights a candle", curse: "curses the darkness" };
const BARS = { done: "bg-edge", now: "bg-amber", later: "bg-line" };

/** A Removal Challenge, laid out as it would be on paper. */
export function RemovalSheet({ sight, removal }: SheetProps) {
  const { danger, progress, involved, caps, orders } = removal;
  const now = progress.findIndex(({ state }) => state === "now");
  const isInvolved = involved.some(({ seat }) => seat === sight.me.id);
  return (
    <Panel>
      <div>
        <p className="eyebrow">Removal Challenge</p>
        <h2 className="font-book text-lg leading-snug font-semibold first-letter:uppercase">
          {danger}
        </h2>
        <div aria-hidden className="mt-2 flex gap-1">
          {progress.map(({ title, state }) => (
            <span key={title} className={`h-1 grow rounded-full ${BARS[state]}`} />
          ))}
        </div>
        <p className="mt-1 text-sm text-soft">
          Step {now + 1} of {progress.length}: {progress[now]?.title}
        </p>
      </div>
      <Step sight={sight} removal={removal} />
      <ol aria-label="In drawing order" className="text-sm text-soft">
        {involved.map(({ seat, character, stance, scopes, struck }) => (
          <li key={seat}>
            <b className="font-semibold text-ink">{sight.names.characters[character]}</b>{" "}
            {stance ? STANCES[stance] : "has yet to declare"}
            {scopes.length > 0 && `, drawing on ${scopes.join(", ")}`}
            {struck.length > 0 && ` (struck: ${struck.join(", ")})`}
            {caps.filter((cap) => cap.character === character).map(({ text }) => `. ${text}`)}
          </li>
        ))}
      </ol>
      {orders && (
        <Section title="Your standing orders">
          {orders.stopped && <Note>{orders.stopped}</Note>}
          <ul className="list-disc pl-5 text-sm text-soft">
            {orders.lines.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </Section>
      )}
      <MovesOn
        seatView={sight}
        subjects={["orders", "removal", ...(isInvolved ? ["scopes"] : [])]}
      />
      {sight.me.role === "player" && involved.length > 1 && (
        <p className="text-sm">
          <Link href={tablePath(sight.game.id, "huddle")} prefetch={false} className="link">
            Talk it over in the huddle
          </Link>
        </p>
      )}
    </Panel>
  );
}

function Step({ sight, removal: { step } }: SheetProps) {
  switch (step.name) {
    case "suits":
      return <SealedSuits sight={sight} step={step} />;
    case "conditions":
      return <Contests sight={sight} suits={step.suits} />;
    case "deck":
    case "spend":
      return (
        <>
          <Contests sight={sight} suits={step.suits} />
          <ResolutionDeck sight={sight} deck={step} />
        </>
      );
    case "draw":
      return (
        <>
          <Contests sight={sight} suits={step.suits} />
          <Hands sight={sight} step={step} />
        </>
      );
  }
}
