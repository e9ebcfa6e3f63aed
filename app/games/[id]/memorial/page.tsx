import type { Metadata } from "next";
import { Offers, offersOn } from "@/components/offers/offers";
import { RemembranceView } from "@/components/story/memorial";
import { Empty } from "@/components/ui/notice";
import { entryPath } from "@/lib/notify/paths";
import { tableEdition } from "@/lib/story/edition";
import { readMemorial } from "@/lib/story/memorial";
import { GameFrame } from "../frame";
import { requireSeat } from "../seat";

export const metadata: Metadata = { title: "The memorial" };

export default async function MemorialPage({ params }: PageProps<"/games/[id]/memorial">) {
  const { id } = await params;
  const { world, table, sight } = await requireSeat(id);
  const memorial = await readMemorial(tableEdition(world.db, table));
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
            <Offers offers={offersOn(sight.offers, `fallen:${fallen.id}`)} />
          </RemembranceView>
        ))}
      </main>
    </GameFrame>
  );
}
