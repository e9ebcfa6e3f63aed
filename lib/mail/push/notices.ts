import { count } from "@/lib/engine/phrase";
import { excerpt } from "@/lib/prose/text";
import { speakerOf } from "@/lib/timeline/speaker";
import type { Intent } from "@/lib/transaction/outbox-row";
import type { MailContext } from "../letters/context";
import { entryPath, turnPath } from "../letters/paths";
import { readEntries } from "../letters/recap";
import { ownTurns, taskOf } from "../letters/turns";
import type { Notice } from "./transport";

/*
 * Anyone near a phone can read its lock screen. So a notice holds no post's words, and names only
 * what the whole table knows.
 */

/** A game has at most one notice of each kind on a device. */
export type NoticeKind = "turn" | "mention" | "whisper";

type News = Pick<Notice, "body" | "path">;

/** In UTF-16 units, so that any title and body fit the 3,993 bytes of a push. */
const MAX_TEXT_LENGTH = 300;

export function noticeKindOf({ kind }: Intent): NoticeKind {
  return kind === "mention" || kind === "whisper" ? kind : "turn";
}

/** The notice for intents of one kind; `null` if there is nothing left to tell. */
export async function composeNotice(
  context: MailContext,
  kind: NoticeKind,
  intents: Intent[],
): Promise<Omit<Notice, "waiting"> | null> {
  const { id, title } = context.seatView.game;
  const news = kind === "turn" ? turnNews(context, intents) : await postNews(context, intents);
  return news && { ...news, title: brief(title), body: brief(news.body), tag: `${kind}:${id}` };
}

/** One grapheme can be any length, so the excerpt is shortened until it fits. */
function brief(text: string, graphemes = 120): string {
  const short = excerpt(text, graphemes);
  return short.length > MAX_TEXT_LENGTH ? brief(text, Math.floor(graphemes / 2)) : short;
}

function turnNews(context: MailContext, intents: Intent[]): News | null {
  const { table, seatView } = context;
  const turnIds = intents.flatMap((intent) => ("turnId" in intent ? [intent.turnId] : []));
  const [first] = ownTurns(context, turnIds);
  if (!first || !turnIds.includes(first.id)) return null;
  const isPublic = table.turns.some(
    ({ id, audience }) => id === first.id && audience.includes("table"),
  );
  const isReminder = intents.some(
    (intent) => intent.kind === "reminder" && intent.turnId === first.id,
  );
  const task = isPublic ? ` to ${taskOf(context, first)}` : "";
  return {
    body: `${isReminder ? "Still your" : "Your"} turn${task}`,
    path: turnPath(seatView.game.id),
  };
}

async function postNews(context: MailContext, intents: Intent[]): Promise<News | null> {
  const { game, names } = context.seatView;
  const entryIds = intents.flatMap((intent) => ("entryId" in intent ? [intent.entryId] : []));
  const entries = (await readEntries(context, entryIds)).filter(({ post }) => post);
  const [first] = entries;
  if (!first?.post) return null;
  const noun = intents[0]?.kind === "whisper" ? "whisper" : "post";
  const one = first.isPrivate
    ? `A ${noun} for you`
    : `${speakerOf(first.post, names)} writes to you`;
  return {
    body: entries.length > 1 ? `${count(entries.length, noun)} for you` : one,
    path: entryPath(game.id, first.id, first.channel),
  };
}
