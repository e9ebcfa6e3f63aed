"use client";

import { Button } from "@/components/ui/button";
import { useFormAction, type FormAction } from "@/components/ui/use-form-action";
import type { Search } from "@/lib/timeline/search/search";

interface SearchFormProps {
  action: FormAction;
  gameId: string;
  characters: { id: string; name: string }[];
  search: Search;
}

export function SearchForm({ action, gameId, characters, search }: SearchFormProps) {
  const { formProps, busy, problem } = useFormAction(action);
  return (
    <form
      {...formProps}
      role="search"
      className="grid grid-cols-[minmax(0,1fr)_auto] gap-2 sm:grid-cols-[minmax(0,1fr)_10rem_auto]"
    >
      <input type="hidden" name="game" value={gameId} />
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
      <Button type="submit" look="primary" busy={busy}>
        Search
      </Button>
      {problem && <div className="col-span-full">{problem}</div>}
    </form>
  );
}
