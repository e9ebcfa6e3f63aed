import type { ReplyAddressesTable } from "@/db/tables/mail";
import { phraseText } from "@/lib/engine/phrase";
import type { TurnView } from "@/lib/game/seat-view";
import type { MailContext } from "./context";
import { holdingText, lineText, type Block, type Letter } from "./letter";
import { moveVersionOf, wantsOnlyWords, wordsOnlyOffer } from "./words-only";

/** Where a reply to a mail will be posted, and what it must not repeat. */
export interface ReplyTarget extends Omit<
  ReplyAddressesTable,
  "token" | "memberId" | "messageId" | "secrets" | "createdAt"
> {
  /** The parts of the mail that the rest of the table may not see. */
  privateText: string[];
}

export type Reply = ReplyTarget & { hint: string };

type Place = Partial<Omit<ReplyTarget, "privateText">>;

/** A post in whichever scene its writer is in at the time. */
export const ANY_POST: ReplyTarget = {
  channel: "story",
  sceneId: null,
  threadId: null,
  turnId: null,
  moveVersion: null,
  answersWhisper: false,
  answersNotice: false,
  recappedTo: 0,
  privateText: [],
};

/**
 * The turn that a reply to a mail about these turns is for: the first, which the heading names. If
 * that is a decision, words are for any turn in its thread that wants them, such as its narration.
 */
export function turnRepliedTo({ seatView }: MailContext, turns: TurnView[]): TurnView | undefined {
  const [first] = turns;
  const beside = turns.filter(
    (it) => it === first || (it.threadId && it.threadId === first?.threadId),
  );
  return beside.find((turn) => wantsOnlyWords(turn, seatView.offers)) ?? first;
}

/** Where a reply to a mail about these turns goes, and the move that it makes, if any. */
export function placeOfTurns(context: MailContext, turns: TurnView[]): Place {
  const turn = turnRepliedTo(context, turns);
  if (!turn) return {};
  const { id: turnId, sceneId, threadId } = turn;
  const offer = wordsOnlyOffer(turn, context.seatView.offers);
  return { turnId, sceneId, threadId, moveVersion: offer ? moveVersionOf(turn, offer) : null };
}

/** What a reply to this letter will do, and which of its words must not come back in public. */
export function replyTo(context: MailContext, letter: Letter, place: Place): Reply {
  const target: ReplyTarget = {
    ...ANY_POST,
    ...place,
    ...(context.seat.role === "spectator" && { channel: "talk" }),
    privateText: [...letter.blocks.flatMap(privateWords), ...privateTurnWords(context)],
  };
  return { ...target, hint: hintFor(context, target) };
}

function hintFor({ seatView }: MailContext, target: ReplyTarget): string {
  const { channel, answersWhisper, answersNotice, moveVersion } = target;
  const forTalk = "Begin with “OOC:” for table talk.";
  if (answersWhisper) return "A reply to this mail is kept as a draft, so that it stays private.";
  if (answersNotice) {
    const back = seatView.me.isQuiet ? "Reply to this mail to come back. " : "";
    return `${back}A reply is kept as a draft at the table. ${forTalk}`;
  }
  if (channel === "talk") return "Reply to this mail to answer in table talk.";
  if (channel === "huddle") return "Reply to this mail to answer in the huddle.";
  if (moveVersion) return `A reply to this mail is posted in the story. ${forTalk}`;
  const voice = seatView.names.characters[seatView.me.character ?? ""] ?? "the narrator";
  return `Reply to this mail to post as ${voice}. ${forTalk}`;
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
    .flatMap((turn) => {
      const { id, task, help } = turn;
      const isPublic = table.turns.some((t) => t.id === id && t.audience.includes("table"));
      // Such a turn's help says what to tell the table, so a good answer may well repeat it.
      if (isPublic && wordsOnlyOffer(turn, seatView.offers)) return [];
      return [...(isPublic ? [] : [task]), ...(help ? [help] : [])];
    })
    .map((phrase) => phraseText(phrase, seatView.names));
}
