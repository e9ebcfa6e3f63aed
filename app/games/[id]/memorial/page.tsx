import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { RemembranceView } from "@/components/book/memorial";
import { Pager, pagingOf } from "@/components/book/pager";
import { FallenMoves } from "@/components/offers/fallen-moves";
import { tablePath } from "@/components/seat/paths";
import { Empty } from "@/components/ui/notice";
import { tableEdition } from "@/lib/book/edition";
import { FALLEN_PER_PAGE, fallenIn, findConversation, readMemorial } from "@/lib/book/memorial";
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
  const { page, remember } = await searchParams;
  const threadId = typeof remember === "string" && (await findConversation(edition, remember));
  if (threadId) {
    // Someone who is invited has the box in their decision, and not in the thread.
    const turn = seatView.turns.find(
      (it) => it.threadId === threadId && it.seatId === seatView.me.id,
    );
    redirect(
      `${tablePath(id, "story", threadId)}#${turn ? `task-${turn.id}` : `thread-${threadId}`}`,
    );
  }
  const paging = pagingOf(page, fallenIn(edition).length, FALLEN_PER_PAGE);
  const memorial = await readMemorial(edition, paging.page);
  return (
    <GameFrame gameId={id}>
      <main className="memorial mx-auto max-w-xl px-5 pb-16">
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
            <FallenMoves
              seatView={seatView}
              id={fallen.id}
              hasConversation={fallen.hasConversation}
            />
          </RemembranceView>
        ))}
        <Pager {...paging} of="losses" />
      </main>
    </GameFrame>
  );
}
