import type { Metadata } from "next";
import { Boundaries } from "@/components/safety/boundaries";
import { X_CARD_ID } from "@/components/safety/x-card-button";
import { Button } from "@/components/ui/button";
import { Page } from "@/components/ui/page";
import { Panel } from "@/components/ui/panel";
import { Section } from "@/components/ui/section";
import { readBoundaries } from "@/lib/safety/boundaries";
import { GameFrame } from "../frame";
import { requireSeat } from "../seat";

export const metadata: Metadata = { title: "Safety" };

export default async function SafetyPage({ params }: { params: Promise<{ id: string }> }) {
  const { services, reader, seatView } = await requireSeat((await params).id);
  const { game, me, gmTitle } = seatView;
  const boundaries = await readBoundaries(services.db, reader);
  return (
    <GameFrame gameId={game.id}>
      <Page title="Safety" lead="The people at the table matter more than the story.">
        <Boundaries boundaries={boundaries} mayRemove={me.role === "gm"} />
        <Panel title="When something isn’t all right">
          <p className="text-soft">
            Play the X-card, even if you are only watching. The scene and its clocks stop until the{" "}
            {gmTitle} resumes it, and table talk stays open. Nobody learns who played it.
          </p>
          <Button popoverTarget={X_CARD_ID} className="w-full">
            Pick up the X-card
          </Button>
        </Panel>
        <Section title="Also">
          <ul className="list-disc space-y-1.5 pl-5 text-soft">
            <li>
              Fold a hard passage behind a warning, so that each reader chooses:{" "}
              <code className="text-sm text-ink">[cw=drowning]…[/cw]</code>
            </li>
            <li>
              The {gmTitle} can hide any post, and remove a member under{" "}
              <a href={`/games/${game.id}/settings`} className="link">
                People and pace
              </a>
              , where you can also leave.
            </li>
            <li>
              The X-card was made by John Stavropoulos. Lines and veils come from Ron Edwards.
            </li>
          </ul>
        </Section>
      </Page>
    </GameFrame>
  );
}
