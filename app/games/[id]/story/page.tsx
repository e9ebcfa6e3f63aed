import type { Metadata } from "next";
import { readBookQuery } from "@/components/story/paths";
import { Reader } from "@/components/story/reader";
import { ButtonLink } from "@/components/ui/button";
import { tableEdition } from "@/lib/story/edition";
import { readBookPage } from "@/lib/story/page";
import { GameFrame } from "../frame";
import { requireSeat } from "../seat";

type Props = PageProps<"/games/[id]/story">;

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { sight } = await requireSeat((await params).id);
  return { title: `The story · ${sight.game.title}` };
}

export default async function StoryPage({ params, searchParams }: Props) {
  const { id } = await params;
  const { at, showsMechanics } = readBookQuery(await searchParams);
  const { world, table, seat } = await requireSeat(id);
  const page = await readBookPage(tableEdition(world.db, table, showsMechanics), at);
  const base = `/games/${table.game.id}/story`;
  return (
    <GameFrame gameId={id}>
      <Reader page={page} base={base}>
        {seat.role === "gm" && (
          <ButtonLink href={`${base}/edit`} small>
            Edit the book
          </ButtonLink>
        )}
        <ButtonLink href={`${base}/share`} small>
          Sharing
        </ButtonLink>
      </Reader>
    </GameFrame>
  );
}
