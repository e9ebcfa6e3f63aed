"use client";

import { useState } from "react";
import { Excerpt } from "@/components/search/excerpt";
import { useSeat } from "@/components/seat/context";
import { Refusal } from "@/components/seat/refusal";
import { Button } from "@/components/ui/button";
import { TextField, Tile } from "@/components/ui/field";
import { MAX_CITES } from "@/lib/awards/limits";
import { count } from "@/lib/engine/phrase";
import type { Hit } from "@/lib/timeline/search/search";
import { speakerOf } from "@/lib/timeline/speaker";
import { useCitable } from "./use-citable";

export interface Citing {
  /** The character whom the claim remembers. */
  about: string;
  /** The ids of the cited entries. */
  cites: string[];
  onChange(cites: string[]): void;
}

/** Searches for posts that support a claim. Posts already picked stay listed across searches. */
export function CitePicker({ about, cites, onChange }: Citing) {
  const { names } = useSeat();
  const [{ query, before }, setSearch] = useState({ query: "", before: "" });
  const { answer, isSearching } = useCitable(about, query, before);
  const { hits, older } = answer?.ok ? answer.value : { hits: [], older: null };
  const [picked, setPicked] = useState<Hit[]>([]);
  const cited = picked.filter(({ entry }) => cites.includes(entry.id));
  const isIn = (list: Hit[], { entry }: Hit) => list.some((it) => it.entry.id === entry.id);
  const name = names.characters[about] ?? "them";
  const outcome =
    hits.length > 0 ? "" : query ? "No post has those words." : `No post names ${name}.`;

  return (
    <div className="space-y-2">
      <TextField
        type="search"
        label={`Search the posts by and about ${name}`}
        value={query}
        onChange={({ target }) => setSearch({ query: target.value, before: "" })}
        // Enter would send the whole claim.
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      <Refusal of={answer?.ok === false ? answer : null} />
      <p role="status" className="text-sm text-soft">
        {isSearching ? "Searching…" : outcome || `${count(cites.length, "post")} cited`}
      </p>
      {[...cited.filter((hit) => !isIn(hits, hit)), ...hits].map((hit) => {
        const { id, post } = hit.entry;
        return (
          <Tile
            key={id}
            type="checkbox"
            className="justify-start! py-2!"
            checked={cites.includes(id)}
            disabled={cites.length >= MAX_CITES && !cites.includes(id)}
            onChange={({ target }) => {
              if (!isIn(cited, hit)) setPicked([...cited, hit]);
              onChange(target.checked ? [...cites, id] : cites.filter((it) => it !== id));
            }}
          >
            <span className="min-w-0 text-sm">
              <span className="block text-soft">
                {speakerOf(post, names)}
                {hit.sceneTitle && ` · ${hit.sceneTitle}`}
              </span>
              <span className="line-clamp-4 font-book">
                <Excerpt parts={hit.excerpt} />
              </span>
            </span>
          </Tile>
        );
      })}
      <div className="flex justify-between empty:hidden">
        {before && (
          <Button small look="quiet" onClick={() => setSearch({ query, before: "" })}>
            Back to the newest
          </Button>
        )}
        {cites.length > 0 && (
          <Button small look="quiet" onClick={() => onChange([])}>
            Cite none
          </Button>
        )}
        {older && (
          <Button small look="quiet" onClick={() => setSearch({ query, before: older })}>
            Older posts
          </Button>
        )}
      </div>
    </div>
  );
}
