import type { Intent } from "@/lib/transaction/outbox-row";
import type { Addressee, MailLevel } from "../preferences/addressee";
import { quietEnds } from "../preferences/hours";
import type { LeasedRow } from "./queue";

/** Rows that share one mail. A `single` is a mail of its own, such as a notice. */
export interface Batch {
  kind: "turns" | "mentions" | "whispers" | "digest" | "single";
  rows: LeasedRow[];
}

/** What to do with each of a member's due rows. */
export interface BatchPlan {
  /** Their turn is over. */
  stale: LeasedRow[];
  /** The member has asked not to get these. */
  declined: LeasedRow[];
  held: { rows: LeasedRow[]; until: Date | "digest"; isForQuiet?: boolean }[];
  batches: Batch[];
}

export interface BatchingContext {
  addressee: Addressee;
  openTurnIds: string[];
  gapSeconds: number;
  now: Date;
}

type Kind = Intent["kind"];

const DECLINED_KINDS: Record<MailLevel, Kind[]> = {
  all: ["digest"],
  turns: ["digest", "mention", "whisper"],
  digest: [],
  none: ["digest", "mention", "whisper", "turn", "reminder", "notice", "book"],
};

export function planBatches(rows: LeasedRow[], context: BatchingContext): BatchPlan {
  const { addressee, openTurnIds, gapSeconds, now } = context;
  let rest = rows;
  const take = (isWanted: (row: LeasedRow) => boolean): LeasedRow[] => {
    const taken = rest.filter(isWanted);
    rest = rest.filter((row) => !taken.includes(row));
    return taken;
  };
  const takeKinds = (...kinds: Kind[]): LeasedRow[] =>
    take((row) => kinds.includes(row.intent.kind));
  const has = (kind: Kind): boolean => rest.some((row) => row.intent.kind === kind);

  const stale = take(({ intent }) => "turnId" in intent && !openTurnIds.includes(intent.turnId));
  const declined = takeKinds(...DECLINED_KINDS[addressee.level]);
  const held: BatchPlan["held"] = [];
  const batches = oneBatchEach(takeKinds("receipt"));

  if (addressee.level === "digest") {
    const isDue = has("digest");
    const rows = takeKinds("digest", "turn", "reminder", "mention", "whisper", "notice");
    if (isDue) batches.push({ kind: "digest", rows });
    else held.push({ rows, until: "digest" });
  }

  // If a whole day has passed with no drain, the only one there is falls in these hours every day,
  // and waiting again would be waiting for ever.
  const morning = quietEnds(addressee.hours, now);
  if (morning && !rest.some((row) => row.wasHeld)) {
    held.push({ rows: take(() => true), until: morning, isForQuiet: true });
  }

  if (has("turn") || has("reminder")) {
    const gapEnds = new Date((addressee.lastTurnMailAt?.getTime() ?? 0) + gapSeconds * 1000);
    const mustWait = gapEnds > now && !has("reminder");
    const rows = takeKinds("turn", "reminder", "mention");
    if (mustWait) held.push({ rows, until: gapEnds });
    else batches.push({ kind: "turns", rows });
  }
  // A whisper never shares a turn's mail, because a reply to it must not be posted.
  batches.push({ kind: "whispers", rows: takeKinds("whisper") });
  batches.push({ kind: "mentions", rows: takeKinds("mention") });
  batches.push(...oneBatchEach(rest));

  const isUsed = (group: { rows: LeasedRow[] }): boolean => group.rows.length > 0;
  return {
    stale,
    declined,
    held: held.filter(isUsed),
    batches: batches.flatMap(splitByMessageId).filter(isUsed),
  };
}

/**
 * A mail that may have arrived goes again as it was, and news goes in another. Together they would
 * need a new Message-ID, and show the first twice, or keep the old, and be discarded as a repeat.
 */
function splitByMessageId({ kind, rows }: Batch): Batch[] {
  if (kind === "digest") return [{ kind, rows }];
  const sentAs = (row: LeasedRow): string | null => (row.maybeSent ? row.messageId : null);
  return [...new Set(rows.map(sentAs))].map((messageId) => ({
    kind,
    rows: rows.filter((row) => sentAs(row) === messageId),
  }));
}

function oneBatchEach(rows: LeasedRow[]): Batch[] {
  return rows.map((row) => ({ kind: "single", rows: [row] }));
}
