import { gmOf, membersOf, type LoadedGame } from "@/lib/game/loaded-game";
import { plainForm } from "@/lib/prose/characters";

/** Whether a quote's speaker is this name, or its first word. */
export function isNamed(speaker: string, name: string): boolean {
  const plain = (text: string): string =>
    plainForm(text)
      .replace(/[@*_[\]]/g, "")
      .trim();
  const [said, whole] = [plain(speaker), plain(name)];
  return said !== "" && (whole === said || whole.startsWith(`${said} `));
}

/** The members who have this name themselves. */
export function peopleNamed(table: LoadedGame, speaker: string): string[] {
  return membersOf(table).flatMap(({ id, name }) => (isNamed(speaker, name) ? [id] : []));
}

/** The members whom a quote's speaker may stand for. An NPC and the GM's title stand for the GM. */
export function membersNamed(table: LoadedGame, speaker: string): string[] {
  if (!speaker) return [];
  const gm = gmOf(table).member.id;
  const voices = table.characters
    .filter(({ name }) => isNamed(speaker, name))
    .flatMap(({ id, memberId }) => {
      const seatId = table.ruleset.cast(table.state).find((it) => it.id === id)?.seat;
      const player = table.seats.find((seat) => seat.id === seatId)?.member.id ?? gm;
      return memberId ? [player, memberId] : [player];
    });
  const titled = isNamed(speaker, table.ruleset.gmTitle) ? [gm] : [];
  return [...new Set([...peopleNamed(table, speaker), ...voices, ...titled])];
}
