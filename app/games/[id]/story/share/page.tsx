import type { Metadata } from "next";
import { ConsentPanel, LinkPanel } from "@/components/book/sharing";
import { ButtonLink } from "@/components/ui/button";
import { Page } from "@/components/ui/page";
import { readSharing } from "@/lib/book/sharing";
import { GameFrame } from "../../frame";
import { requireUnguidedSeat } from "../../seat";

export const metadata: Metadata = { title: "Sharing the book" };

export default async function SharePage({ params }: PageProps<"/games/[id]/story/share">) {
  const { id } = await params;
  const { services, table, seat, seatView } = await requireUnguidedSeat(id);
  const sharing = await readSharing(services.db, table, seat);
  return (
    <GameFrame gameId={id}>
      <Page title="Sharing the book" lead="Each writer decides for their own words.">
        <ConsentPanel sharing={sharing} />
        <LinkPanel
          seatView={seatView}
          writers={sharing.writers}
          url={sharing.path && services.settings.origin + sharing.path}
        />
        <ButtonLink href={`/games/${table.game.id}/story`}>Read the book</ButtonLink>
      </Page>
    </GameFrame>
  );
}
