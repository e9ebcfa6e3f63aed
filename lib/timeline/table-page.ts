import type { Db } from "@/db/connection";
import { readerFor } from "@/lib/games/audience";
import { readHistories } from "@/lib/games/characters";
import { openInvitations, type Invitation } from "@/lib/games/invitations";
import type { Seat, Table } from "@/lib/games/table";
import { readClaimQueue, type PendingClaim } from "./claims";
import type { Channel } from "./fact";
import { readTimeline, type TimelinePage } from "./page";
import { readPassages } from "./passages";
import { countUnread } from "./unread";

export interface TablePage {
  timeline: TimelinePage;
  unread: Record<Channel, number>;
  passages: Record<string, string>;
  histories: Record<string, string>;
  claims: PendingClaim[];
  invitations: Invitation[];
}

/** What the table shows a seat beyond its sight. Parts that it has no use for cost no query. */
export async function readTablePage(
  db: Db,
  table: Table,
  me: Seat,
  place: { channel: Channel; from: string | undefined },
): Promise<TablePage> {
  const reader = readerFor(me);
  const isSetup = table.game.phase === "setup";
  const prologue = table.ruleset.prologue(table.state).map(({ passage }) => passage);
  const [timeline, unread, passages, histories, claims, invitations] = await Promise.all([
    readTimeline(db, reader, place.channel, place.from),
    countUnread(db, reader),
    readPassages(db, reader, isSetup ? "all" : prologue),
    readHistories(db, table.game.id),
    me.role === "gm" && table.pendingClaims > 0 ? readClaimQueue(db, reader) : [],
    isSetup ? openInvitations(db, me) : [],
  ]);
  return { timeline, unread, passages, histories, claims, invitations };
}
