import { phraseText } from "@/lib/engine/phrase";
import { namesOf, spell, type LoadedGame, type OpenTurn } from "@/lib/game/loaded-game";
import { shorten } from "@/lib/prose/text";
import type { TimelineEntry } from "@/lib/timeline/entries";
import { speakerOf } from "@/lib/timeline/speaker";

const MAX_MESSAGE_LENGTH = 2000;
const MAX_TURNS_LENGTH = 900;
/** With less room than this left in the message, no further post is added. */
const MIN_POST_LENGTH = 80;

/** Keeps people's words from being read as Discord's markup, a mention or a disguised link. */
function escapeDiscord(text: string): string {
  return text.replace(/[\\*_~`|<>[\]#@-]/g, "\\$&");
}

function entryLine(table: LoadedGame, { post, fact }: TimelineEntry): string {
  const names = namesOf(table);
  return post
    ? `**${escapeDiscord(speakerOf(post, names))}:** ${escapeDiscord(post.text)}`
    : `*${escapeDiscord(phraseText(fact.says, names))}*`;
}

/** One message: as much of the newest story as fits, then whose turn it is, any pings, and the link. */
export function discordMessage(
  table: LoadedGame,
  turns: OpenTurn[],
  entries: TimelineEntry[],
  link: string,
  pings: string[],
): string {
  const head = `**${escapeDiscord(table.game.title)}**`;
  const waits = turns.map(({ seatId, task }) =>
    escapeDiscord(spell(table, [{ seat: seatId }, "’s turn to ", ...task, "."])),
  );
  const tail = [
    shorten(waits.join("\n"), MAX_TURNS_LENGTH),
    pings.map((id) => `<@${id}>`).join(" "),
    `<${link}>`,
  ]
    .filter(Boolean)
    .join("\n");

  const story: string[] = [];
  let room = MAX_MESSAGE_LENGTH - head.length - tail.length - 2;
  for (const entry of entries.toReversed()) {
    if (room < MIN_POST_LENGTH) break;
    const line = shorten(entryLine(table, entry), room - 2);
    story.unshift(line);
    room -= line.length + 2;
  }
  return [head, ...story, tail].join("\n\n");
}
