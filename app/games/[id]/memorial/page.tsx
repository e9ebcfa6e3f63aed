import type { Metadata } from "next";
import { RemembranceView } from "@/components/book/memorial";
import { Offers, offersOn } from "@/components/offers/offers";
import { Empty } from "@/components/ui/notice";
import { tableEdition } from "@/lib/book/edition";
import { readMemorial } from "@/lib/book/memorial";
import { entryPath } from "@/lib/mail/letters/paths";
import { GameFrame } from "../frame";
import { requireSeat } from "../seat";

export const metadata: Metadata = { title: "The memorial" };

export default async function MemorialPage({ params }: PageProps<"/games/[id]/memorial">) {
  const { id } = await params;
  const { services, table, seatView } = await requireSeat(id);
  const memorial = await readMemorial(tableEdition(services.db, table));
  return (
    <GameFrame gameId={id}>
      <main className="mx-auto max-w-xl px-5 pb-16">
        <h1 className="py-12 text-center font-book text-4xl">The memorial</h1>
        {memorial.length === 0 && (
          <Empty>Nobody has fallen yet. When someone does, come here to remember them.</Empty>
        )}
        {memorial.map((fallen) => (
          <RemembranceView
            key={fallen.id}
            fallen={fallen}
            linkTo={(entryId) => entryPath(table.game.id, entryId)}
          >
            <Offers offers={offersOn(seatView.offers, `fallen:${fallen.id}`)} />
          </RemembranceView>
        ))}
      </main>
    </GameFrame>
  );
}
