import { membersOf, type LoadedGame } from "@/lib/game/loaded-game";
import { mentionedIn } from "@/lib/prose/mentions";
import { renderProse } from "@/lib/prose/render";

/** An escaped mention calls nobody, but it is a name all the same. */
export function withMentionsUnescaped(body: string): string {
  return body.replace(/(?<!\\)\\(?=[@＠])/g, "");
}

/** The names and first names of the table's people that follow an @ in a text, as they were typed. */
export function peopleMentioned(table: LoadedGame, body: string): string[] {
  if (!/[@＠]/.test(body)) return [];
  const names = membersOf(table).flatMap(({ name }) => [name, name.split(" ")[0] ?? ""]);
  const mentionable = names.map((name) => ({ id: "", name }));
  return mentionedIn(renderProse(withMentionsUnescaped(body), { mentionable }).html);
}
