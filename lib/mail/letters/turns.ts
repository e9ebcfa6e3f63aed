import { phraseText } from "@/lib/engine/phrase";
import type { TurnView } from "@/lib/game/seat-view";
import { inScene } from "@/lib/game/turn-scene";
import type { MailContext } from "./context";
import { formatTime } from "./dates";
import { lineOf, note, type Block } from "./letter";
import { turnPath } from "./paths";

/** The reader's open turns, the most urgent first, but those in `firstIds` before the others. */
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

/** What follows a sentence that names the first turn: its help, the others, and the one link. */
export function turnBlocks(context: MailContext, turns: TurnView[]): Block[] {
  const { origin, seatView } = context;
  const blocks = turns.flatMap((turn, index): Block[] => {
    const where = inScene(seatView, turn);
    const also = index > 0 ? [[`It is also your turn to ${taskOf(context, turn)}${where}.`]] : [];
    const help = turn.help ? [lineOf(turn.help, seatView.names)] : [];
    // Turns that arrived together fall due together, and once is enough to say when.
    const isRepeated = turns[index + 1]?.dueAt?.getTime() === turn.dueAt?.getTime();
    return [
      ...[...also, ...help].map((line): Block => ({ kind: "paragraph", line })),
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
