import type { Names } from "@/lib/engine/phrase";
import { namesOf, type LoadedGame } from "./loaded-game";

/** New names for those whose name is taken by someone earlier in the list: "Ana (2)". */
function numbered(ids: string[], names: Record<string, string>): [string, string][] {
  const keyOf = (name: string): string => name.normalize("NFKC").toLowerCase();
  const taken = new Set(ids.map((id) => keyOf(names[id] ?? "")));
  const seen = new Set<string>();
  return ids.flatMap((id): [string, string][] => {
    const name = names[id] ?? "";
    const isFirst = !seen.has(keyOf(name));
    seen.add(keyOf(name));
    if (isFirst) return [];
    let nth = 2;
    while (taken.has(keyOf(`${name} (${nth})`))) nth++;
    taken.add(keyOf(`${name} (${nth})`));
    return [[id, `${name} (${nth})`]];
  });
}

/**
 * The names for screens and mail, where no two seats and no two living characters may look alike.
 * The book and the API print names as they were typed.
 */
export function namesToldApart(table: LoadedGame): Names {
  const names = namesOf(table);
  const seats = table.seats.filter((seat) => !seat.retiredAt && !seat.member.leftAt);
  const living = table.ruleset.cast(table.state).filter(({ fate }) => fate === "present");
  const typed: Record<string, string> = {};
  const idsOf = (list: { id: string }[]): string[] => list.map(({ id }) => id);

  for (const [id, name] of numbered(idsOf(living), names.characters)) {
    typed[id] = names.characters[id] ?? "";
    names.characters[id] = name;
  }
  const renamed = new Map(numbered(idsOf(seats), names.seats));
  for (const { id, member } of seats) {
    const name = renamed.get(id);
    if (!name) continue;
    typed[id] = member.name;
    names.seats[id] = names.seats[member.id] = name;
  }
  return Object.keys(typed).length > 0 ? { ...names, typed } : names;
}
