import Link from "next/link";
import type { ReactNode } from "react";
import { SiteBar } from "@/app/_site-bar/site-bar";
import { screensFor } from "@/components/registry";
import { XCard } from "@/components/safety/x-card";
import { XCardButton } from "@/components/safety/x-card-button";
import { SearchLink } from "@/components/search/search-link";
import { SeatProvider } from "@/components/seat/context";
import { PartsProvider } from "@/components/seat/parts/context";
import { pagePath } from "@/components/seat/paths";
import { pagesFor } from "@/components/table/pages";
import { isMyTurn } from "@/components/table/status";
import { Accent } from "@/components/ui/accent";
import { Icon } from "@/components/ui/icon";
import { MenuLink } from "@/components/ui/menu";
import { Badge } from "@/components/ui/notice";
import { mentionablesAt } from "@/lib/game/mentions";
import type { Draft } from "@/lib/timeline/draft-record";
import { readDrafts } from "@/lib/timeline/drafts";
import { snapshotOf } from "./_parts/update";
import { act } from "./act";
import { readParts } from "./read-parts";
import { requireSeat } from "./seat";

interface GameFrameProps {
  gameId: string;
  /** Saves a query, if the page has already loaded the drafts. */
  drafts?: Record<string, Draft>;
  /** Whether this is the table page. Every other page shows a link back to the table. */
  isTable?: boolean;
  children: ReactNode;
}

/** Wraps every page of a game: the top bar, the X-card, and the contexts that its forms need. */
export async function GameFrame({ gameId, drafts, isTable, children }: GameFrameProps) {
  const seated = await requireSeat(gameId);
  const { services, user, table, seatView } = seated;
  const { game, me, names } = seatView;
  const base = `/games/${game.id}`;
  const links = (
    <>
      <MenuLink href={base}>The table</MenuLink>
      <MenuLink href={`${base}/story`}>The story</MenuLink>
      {seatView.award && <MenuLink href={`${base}/memorial`}>The memorial</MenuLink>}
      {pagesFor(screensFor(game.ruleset), seatView).map(({ name, title }) => (
        <MenuLink key={name} href={pagePath(game.id, name)}>
          {title}
        </MenuLink>
      ))}
      <MenuLink href={`/rules/${game.ruleset}`}>The rules</MenuLink>
      <MenuLink href={`${base}/safety`}>Safety</MenuLink>
      <MenuLink href={`${base}/settings`}>People and pace</MenuLink>
      <MenuLink href={`${base}/mail`}>Mail</MenuLink>
    </>
  );
  return (
    <PartsProvider drawn={snapshotOf(seated, [])} read={readParts}>
      <SeatProvider
        seat={{
          gameId: game.id,
          seatId: me.id,
          userId: user.id,
          ruleset: game.ruleset,
          language: table.game.language,
          names,
          mentionable: mentionablesAt(table),
          scenes: seatView.scenes,
        }}
        drafts={drafts ?? (await readDrafts(services.db, user.id, game.id))}
        act={act}
      >
        <Accent ruleset={game.ruleset} />
        <SiteBar links={links}>
          <div className="flex items-center justify-between">
            <Link
              href={base}
              prefetch={false}
              className="mr-auto flex min-w-0 items-center gap-1.5 py-2"
            >
              {!isTable && <Icon name="back" className="-ml-1.5 size-5 text-flame" />}
              <span className="truncate pr-0.5 font-book text-lg italic">{game.title}</span>
              {!isTable && isMyTurn(seatView) && <Badge lit>Your turn</Badge>}
            </Link>
            <XCardButton look="quiet" className="max-desk:hidden" />
            <SearchLink gameId={game.id} />
          </div>
        </SiteBar>
        <div data-seat>
          {children}
          <XCard scenes={seatView.scenes} gmTitle={seatView.gmTitle} />
        </div>
      </SeatProvider>
    </PartsProvider>
  );
}
