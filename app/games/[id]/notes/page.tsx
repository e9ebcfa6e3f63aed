import type { Metadata } from "next";
import { Notes } from "@/components/composer/notes";
import { Tabs } from "@/components/timeline/tabs";
import { countUnread } from "@/lib/timeline/unread";
import { GameFrame } from "../frame";
import { requireSeat } from "../seat";

export const metadata: Metadata = { title: "Your notes" };

export default async function NotesPage({ params }: PageProps<"/games/[id]/notes">) {
  const { id } = await params;
  const { services, reader, seatView } = await requireSeat(id);
  return (
    <GameFrame gameId={id}>
      <main>
        <h1 className="sr-only">Notes on {seatView.game.title}</h1>
        <div className="border-b border-line">
          <Tabs
            seatView={seatView}
            current="notes"
            unread={await countUnread(services.db, reader)}
          />
        </div>
        <div className="mx-auto max-w-[39rem] px-4 py-5">
          <Notes gmTitle={seatView.gmTitle} />
        </div>
      </main>
    </GameFrame>
  );
}
