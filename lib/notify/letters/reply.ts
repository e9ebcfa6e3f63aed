import { phraseText } from "@/lib/engine/phrase";
import type { ReplyTarget } from "../reply-address";
import type { Desk } from "./desk";
import { holdingText, lineText, type Block, type Letter } from "./letter";

export type Reply = ReplyTarget & { hint: string };

type Place = Partial<Omit<ReplyTarget, "privateText">>;

/** What a reply to this letter will do, and which of its words must not come back in public. */
export function replyTo(desk: Desk, letter: Letter, place: Place): Reply {
  const { channel = "story", sceneId = null, threadId = null, answersWhisper = false } = place;
  const target: ReplyTarget = {
    channel: desk.seat.role === "spectator" ? "talk" : channel,
    sceneId,
    threadId,
    answersWhisper,
    recappedTo: place.recappedTo ?? 0,
    privateText: [...letter.blocks.flatMap(privateWords), ...privateTurnWords(desk)],
  };
  return { ...target, hint: hintFor(desk, target) };
}

function hintFor({ sight }: Desk, { channel, answersWhisper }: ReplyTarget): string {
  if (answersWhisper) return "A reply to this mail is kept as a draft, so that it stays private.";
  if (channel === "talk") return "Reply to this mail to answer in table talk.";
  if (channel === "huddle") return "Reply to this mail to answer in the huddle.";
  const voice = sight.names.characters[sight.me.character ?? ""] ?? "the narrator";
  return `Reply to this mail to post as ${voice}. Begin with “OOC:” for table talk.`;
}

function privateWords(block: Block): string[] {
  if (block.kind === "post" && block.isPrivate) return [block.text];
  if (block.kind === "fact" && block.isPrivate) return [lineText(block.line)];
  if (block.kind !== "holdings") return [];
  return block.holdings.filter(({ pieces }) => pieces?.length).map(holdingText);
}

function privateTurnWords({ sight, table }: Desk): string[] {
  return sight.turns
    .filter((turn) => turn.seatId === sight.me.id)
    .flatMap(({ id, task, help }) => {
      const isPublic = table.turns.some((t) => t.id === id && t.audience.includes("table"));
      return [...(isPublic ? [] : [task]), ...(help ? [help] : [])];
    })
    .map((phrase) => phraseText(phrase, sight.names));
}
