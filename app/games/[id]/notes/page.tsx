import type { Metadata } from "next";
import { Notes } from "@/components/drafts/notes";
import { Tabs } from "@/components/timeline/tabs";
import { countUnread } from "@/lib/timeline/unread";
import { GameFrame } from "../frame";
import { requireSeat } from "../seat";

export const metadata: Metadata = { title: "Your notes" };

export default async function NotesPage({ params }: PageProps<"/games/[id]/notes">) {
  const { id } = await params;
  const { world, reader, sight } = await requireSeat(id);
  return (
    <GameFrame gameId={id}>
      <main>
        <h1 className="sr-only">Notes on {sight.game.title}</h1>
        <div className="border-b border-line">
          <Tabs sight={sight} current="notes" unread={await countUnread(world.db, reader)} />
        </div>
        <div className="mx-auto max-w-[39rem] px-4 py-5">
          <Notes gmTitle={sight.gmTitle} />
        </div>
      </main>
    </GameFrame>
  );
}
