import type { Db } from "@/db/connection";
import { onlyRow, prepared } from "@/db/prepared";
import { mailTroubleOf, type MailTrouble } from "@/lib/auth/mail-trouble";
import { readerFor, type Reader } from "@/lib/games/audience";
import { historiesOf } from "@/lib/games/characters";
import { openInvitations, type Invitation } from "@/lib/games/invitations";
import type { Seat, Table } from "@/lib/games/table";
import { bearingsOf, playedBy, toBearings, type Bearings } from "./bearings";
import { readClaimQueue, type PendingClaim } from "./claims";
import { draftsOf, type Draft } from "./drafts";
import type { Channel } from "./fact";
import { readTimeline, type TimelinePage } from "./page";
import { passagesShown } from "./passages";
import { unreadCounts } from "./unread";

export interface TablePage {
  timeline: TimelinePage;
  unread: Record<Channel, number>;
  passages: Record<string, string>;
  histories: Record<string, string>;
  bearings: Bearings;
  drafts: Record<string, Draft>;
  mailTrouble: MailTrouble | null;
  claims: PendingClaim[];
  invitations: Invitation[];
}

type Wanted = Reader & {
  userId: string | null;
  passages: string[] | null;
  histories: string[] | null;
  characters: string[];
};

/** Six small reads as one, because on serverless every query is a network hop. */
const selectSurroundings = prepared(
  (db, wanted: Wanted) =>
    db.selectNoFrom([
      unreadCounts(wanted).as("unread"),
      passagesShown(wanted, wanted.passages).as("passages"),
      historiesOf(wanted.gameId, wanted.histories).as("histories"),
      bearingsOf(wanted, wanted.characters).as("bearings"),
      draftsOf(wanted.userId, wanted.gameId).as("drafts"),
      mailTroubleOf(wanted.userId).as("mailTrouble"),
    ]),
  {
    gameId: "uuid",
    memberId: "uuid",
    userId: "uuid",
    passages: "text[]",
    histories: "text[]",
    characters: "text[]",
  },
);

/** What the table shows a seat beyond its sight. Parts that it has no use for cost no query. */
export async function readTablePage(
  db: Db,
  table: Table,
  me: Seat,
  place: { channel: Channel; from: string | undefined; now?: Date; histories?: string[] },
): Promise<TablePage> {
  const { game, ruleset, state } = table;
  const reader = readerFor(me);
  const isSetup = game.phase === "setup";
  const [timeline, around, claims, invitations] = await Promise.all([
    readTimeline(db, reader, place.channel, place.from, { isToDraw: true }),
    selectSurroundings(db, {
      ...reader,
      userId: me.member.userId,
      passages: isSetup ? null : ruleset.prologue(state).map(({ passage }) => passage),
      histories: place.histories ?? null,
      characters: playedBy(me.id, ruleset.cast(state)),
    }).then(onlyRow),
    me.role === "gm" && table.pendingClaims > 0 ? readClaimQueue(db, reader) : [],
    isSetup ? openInvitations(db, me) : [],
  ]);
  const bearings = toBearings(around.bearings, place.now ?? new Date());
  return { ...around, timeline, bearings, claims, invitations };
}
