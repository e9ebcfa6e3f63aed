import { phraseText } from "@/lib/engine/phrase";
import { namesOf, spell, type LoadedGame, type OpenTurn } from "@/lib/game/loaded-game";
import type { TimelineEntry } from "@/lib/timeline/entries";
import { speakerOf } from "@/lib/timeline/speaker";
import { shorten } from "../letters/prose";

const MOST_CHARACTERS = 2000;
const MOST_FOR_TURNS = 900;
/** Less room than this would show too little of a post to be worth reading. */
const LEAST_FOR_A_POST = 80;

/** Keeps people's words from being read as Discord's markup, a mention or a disguised link. */
function literal(text: string): string {
  return text.replace(/[\\*_~`|<>[\]#@-]/g, "\\$&");
}

function entryLine(table: LoadedGame, { post, fact }: TimelineEntry): string {
  const names = namesOf(table);
  return post
    ? `**${literal(speakerOf(post, names))}:** ${literal(post.text)}`
    : `*${literal(phraseText(fact.says, names))}*`;
}

/** One message: as much of the newest story as fits, then whose turn it is, then the link. */
export function discordMessage(
  table: LoadedGame,
  turns: OpenTurn[],
  entries: TimelineEntry[],
  link: string,
): string {
  const head = `**${literal(table.game.title)}**`;
  const waits = turns.map(({ seatId, task }) =>
    literal(spell(table, [{ seat: seatId }, "’s turn to ", ...task, "."])),
  );
  const tail = [shorten(waits.join("\n"), MOST_FOR_TURNS), `<${link}>`].filter(Boolean).join("\n");

  const story: string[] = [];
  let room = MOST_CHARACTERS - head.length - tail.length - 2;
  for (const entry of entries.toReversed()) {
    if (room < LEAST_FOR_A_POST) break;
    const line = shorten(entryLine(table, entry), room - 2);
    story.unshift(line);
    room -= line.length + 2;
  }
  return [head, ...story, tail].join("\n\n");
}
