import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { screensFor } from "@/components/registry";
import { Live } from "@/components/table/live";
import { pagesFor } from "@/components/table/pages";
import { isMyTurn } from "@/components/table/status";
import { ButtonLink } from "@/components/ui/button";
import { Page } from "@/components/ui/page";
import { readHistories } from "@/lib/play/histories";
import { readPassages } from "@/lib/timeline/passages";
import { GameFrame } from "../../frame";
import { requireSeat } from "../../seat";

type Props = PageProps<"/games/[id]/pages/[page]">;

async function requirePage({ params }: Props) {
  const { id, page } = await params;
  const seated = await requireSeat(id);
  const pages = pagesFor(screensFor(seated.seatView.game.ruleset), seated.seatView);
  return { ...seated, id, own: pages.find(({ name }) => name === page) ?? notFound() };
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  return { title: (await requirePage(props)).own.title };
}

/** One of a ruleset's own pages. */
export default async function RulesetPage(props: Props) {
  const { id, services, reader, seatView, own } = await requirePage(props);
  const [query, passages, histories] = await Promise.all([
    props.searchParams,
    readPassages(services.db, reader, "all"),
    readHistories(services.db, seatView.game.id),
  ]);
  const isAwaited = isMyTurn(seatView);
  return (
    <GameFrame gameId={id}>
      <Page title={own.title}>
        <own.Page key={seatView.me.id} sight={seatView} {...{ passages, histories, query }} />
        <ButtonLink href={`/games/${seatView.game.id}`} look="quiet" className="w-full">
          Back to the table{isAwaited && ", where it is your turn"}
        </ButtonLink>
      </Page>
      <Live />
    </GameFrame>
  );
}
