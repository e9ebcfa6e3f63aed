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
  /** Rows about a turn that has closed. */
  stale: LeasedRow[];
  /** Rows that the member's mail settings turn off. */
  declined: LeasedRow[];
  held: { rows: LeasedRow[]; until: Date | "digest"; isForQuiet?: boolean }[];
  batches: Batch[];
}

interface BatchingContext {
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

export function isDeclined(level: MailLevel, { kind }: Intent): boolean {
  return DECLINED_KINDS[level].includes(kind);
}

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

  // A row that quiet hours have held once is not held again. Where the only drain of the day falls
  // in quiet hours, it would never be sent.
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
 * Keeps rows whose mail may already have arrived apart from newer rows. A merged mail with a new
 * Message-ID would show the old news twice, and one with the old ID would be discarded as a
 * duplicate.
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
