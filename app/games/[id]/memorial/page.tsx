import type { Metadata } from "next";
import { RemembranceView } from "@/components/book/memorial";
import { Pager, pagingOf } from "@/components/book/pager";
import { Offers, offersOn } from "@/components/offers/offers";
import { Empty } from "@/components/ui/notice";
import { tableEdition } from "@/lib/book/edition";
import { FALLEN_PER_PAGE, fallenIn, readMemorial } from "@/lib/book/memorial";
import { entryPath } from "@/lib/mail/letters/paths";
import { GameFrame } from "../frame";
import { requireSeat } from "../seat";

export const metadata: Metadata = { title: "The memorial" };

export default async function MemorialPage({
  params,
  searchParams,
}: PageProps<"/games/[id]/memorial">) {
  const { id } = await params;
  const { services, table, seatView } = await requireSeat(id);
  const edition = tableEdition(services.db, table);
  const paging = pagingOf((await searchParams).page, fallenIn(edition).length, FALLEN_PER_PAGE);
  const memorial = await readMemorial(edition, paging.page);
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
        <Pager {...paging} of="losses" />
      </main>
    </GameFrame>
  );
}
