import { phraseText } from "@/lib/engine/phrase";
import type { TurnView } from "@/lib/game/seat-view";
import { inScene } from "@/lib/game/turn-scene";
import type { MailContext } from "./context";
import { formatTime } from "./dates";
import { lineOf, note, type Block } from "./letter";
import { turnPath } from "./paths";
import { turnRepliedTo } from "./reply";
import { wantsOnlyWords, wordsOnlyOffer } from "./words-only";

/**
 * The reader's open turns: those in `firstIds`, then the rest, each group with the most urgent
 * first.
 */
export function ownTurns({ seatView }: MailContext, firstIds: string[] = []): TurnView[] {
  const isLater = (turn: TurnView): number => Number(!firstIds.includes(turn.id));
  return seatView.turns
    .filter((turn) => turn.seatId === seatView.me.id)
    .toSorted((a, b) => isLater(a) - isLater(b));
}

export function taskOf({ seatView }: MailContext, turn: TurnView): string {
  return phraseText(turn.task, seatView.names);
}

function deadline({ addressee, now }: MailContext, { dueAt }: TurnView): Block[] {
  if (!dueAt) return [];
  return [
    note(`${dueAt > now ? "Due" : "It was due"} ${formatTime(dueAt, addressee.hours.timeZone)}.`),
  ];
}

/** Tells the reader that a turn doesn't need them at the table, if that is so. */
function replyWillDo({ seatView }: MailContext, turn: TurnView, isOneOfSeveral: boolean): Block[] {
  const { offers, names } = seatView;
  if (!wantsOnlyWords(turn, offers)) return [];
  const offer = wordsOnlyOffer(turn, offers);
  const same = offer
    ? ` It is the same as writing at the table and pressing “${phraseText(offer.action, names)}”.`
    : "";
  return [note(`A reply to this mail will do${isOneOfSeveral ? " for that turn" : ""}.${same}`)];
}

/**
 * The first turn's help, the other turns, the deadlines and one button. The letter's heading names
 * the first turn.
 */
export function turnBlocks(context: MailContext, turns: TurnView[]): Block[] {
  const { origin, seatView } = context;
  const repliedTo = context.takesReplies && turnRepliedTo(context, turns);
  const blocks = turns.flatMap((turn, index): Block[] => {
    const where = inScene(seatView, turn);
    const also = index > 0 ? [[`It is also your turn to ${taskOf(context, turn)}${where}.`]] : [];
    const help = turn.help ? [lineOf(turn.help, seatView.names)] : [];
    // A deadline that consecutive turns share is given once, after the last of them.
    const isRepeated = turns[index + 1]?.dueAt?.getTime() === turn.dueAt?.getTime();
    return [
      ...[...also, ...help].map((line): Block => ({ kind: "paragraph", line })),
      ...(turn === repliedTo ? replyWillDo(context, turn, turns.length > 1) : []),
      ...(isRepeated ? [] : deadline(context, turn)),
    ];
  });
  const url = origin + turnPath(seatView.game.id);
  return [...blocks, { kind: "button", label: "Take your turn", url }];
}

export function holdingBlocks({ table, seatView }: MailContext): Block[] {
  const holdings = table.ruleset.holdings(seatView.view);
  if (holdings.length === 0) return [];
  return [
    { kind: "section", title: "What you hold" },
    { kind: "holdings", holdings },
  ];
}
