import type { Metadata } from "next";
import { PitchSheet } from "@/components/pitch/pitch";
import { PitchForm } from "@/components/pitch/pitch-form";
import { Primer } from "@/components/pitch/primer";
import { Page } from "@/components/ui/page";
import { Fold } from "@/components/ui/panel";
import { readPitch } from "@/lib/pitch/read-pitch";
import { GameFrame } from "../frame";
import { requireSeat } from "../seat";

export const metadata: Metadata = { title: "About this game" };

export default async function AboutPage({ params }: PageProps<"/games/[id]/about">) {
  const { services, table, seat } = await requireSeat((await params).id);
  const pitch = await readPitch(services.db, table);
  const isGm = seat.role === "gm";
  const cards = table.ruleset.introduction?.primer;
  return (
    <GameFrame gameId={table.game.id}>
      <Page title="About this game" lead={isGm && "Anyone with an invitation sees this pitch."}>
        <PitchSheet pitch={pitch} />
        {isGm && (
          <Fold summary="Change the pitch">
            <PitchForm current={pitch.words} />
          </Fold>
        )}
        {cards && <Primer cards={cards} />}
      </Page>
    </GameFrame>
  );
}
