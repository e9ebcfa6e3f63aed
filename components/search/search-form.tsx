import Form from "next/form";
import { Submit } from "@/components/ui/submit";
import type { SeatView } from "@/lib/game/seat-view";
import type { Search } from "@/lib/timeline/search/search";

export function searchPath(gameId: string, search?: Search): string {
  const { query, character, before } = search ?? {};
  const given = new URLSearchParams({
    ...(query && { q: query }),
    ...(character && { character }),
    ...(before && { before }),
  }).toString();
  return `/games/${gameId}/search${given && `?${given}`}`;
}

/** A plain GET, so a search can be bookmarked and needs no JavaScript. */
export function SearchForm({ seatView, search }: { seatView: SeatView; search: Search }) {
  const { game, cast, names } = seatView;
  const characters = cast
    .map(({ id }) => ({ id, name: names.characters[id] ?? "Someone" }))
    .toSorted((a, b) => a.name.localeCompare(b.name));
  return (
    <Form
      key={searchPath(game.id, search)}
      action={searchPath(game.id)}
      prefetch={false}
      role="search"
      className="grid grid-cols-[minmax(0,1fr)_auto] gap-2 sm:grid-cols-[minmax(0,1fr)_10rem_auto]"
    >
      <input
        type="search"
        name="q"
        dir="auto"
        aria-label="Words to find"
        placeholder="Words to find"
        defaultValue={search.query}
        autoFocus={!search.query && !search.character}
        className="control max-sm:col-span-2"
      />
      <select
        name="character"
        aria-label="Spoken by"
        defaultValue={search.character}
        className="control"
      >
        <option value="">In any voice</option>
        <option value="narrator">Narrator</option>
        {characters.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      <Submit>Search</Submit>
    </Form>
  );
}
