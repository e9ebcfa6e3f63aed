import type { ReplyAddressesTable } from "@/db/tables/mail";
import { phraseText } from "@/lib/engine/phrase";
import type { MailContext } from "./context";
import { holdingText, lineText, type Block, type Letter } from "./letter";

/** Where a reply to a mail will be posted, and what it must not repeat. */
export interface ReplyTarget extends Pick<
  ReplyAddressesTable,
  "channel" | "sceneId" | "threadId" | "answersWhisper" | "recappedTo"
> {
  /** The parts of the mail that the rest of the table may not see. */
  privateText: string[];
}

export type Reply = ReplyTarget & { hint: string };

type Place = Partial<Omit<ReplyTarget, "privateText">>;

/** What a reply to this letter will do, and which of its words must not come back in public. */
export function replyTo(context: MailContext, letter: Letter, place: Place): Reply {
  const { channel = "story", sceneId = null, threadId = null, answersWhisper = false } = place;
  const target: ReplyTarget = {
    channel: context.seat.role === "spectator" ? "talk" : channel,
    sceneId,
    threadId,
    answersWhisper,
    recappedTo: place.recappedTo ?? 0,
    privateText: [...letter.blocks.flatMap(privateWords), ...privateTurnWords(context)],
  };
  return { ...target, hint: hintFor(context, target) };
}

function hintFor({ seatView }: MailContext, { channel, answersWhisper }: ReplyTarget): string {
  if (answersWhisper) return "A reply to this mail is kept as a draft, so that it stays private.";
  if (channel === "talk") return "Reply to this mail to answer in table talk.";
  if (channel === "huddle") return "Reply to this mail to answer in the huddle.";
  const voice = seatView.names.characters[seatView.me.character ?? ""] ?? "the narrator";
  return `Reply to this mail to post as ${voice}. Begin with “OOC:” for table talk.`;
}

function privateWords(block: Block): string[] {
  if (block.kind === "post" && block.isPrivate) return [block.text];
  if (block.kind === "fact" && block.isPrivate) return [lineText(block.line)];
  if (block.kind !== "holdings") return [];
  return block.holdings.filter(({ pieces }) => pieces?.length).map(holdingText);
}

function privateTurnWords({ seatView, table }: MailContext): string[] {
  return seatView.turns
    .filter((turn) => turn.seatId === seatView.me.id)
    .flatMap(({ id, task, help }) => {
      const isPublic = table.turns.some((t) => t.id === id && t.audience.includes("table"));
      return [...(isPublic ? [] : [task]), ...(help ? [help] : [])];
    })
    .map((phrase) => phraseText(phrase, seatView.names));
}
