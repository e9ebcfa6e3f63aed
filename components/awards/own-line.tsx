"use client";

import { openingOf, useCitable } from "./use-citable";

/** How a character's latest post began, if they have one. */
export function OwnLine({ character }: { character: string }) {
  const { answer } = useCitable(character, "", "");
  const hits = answer?.ok ? answer.value.hits : [];
  const own = hits.find(({ entry }) => entry.post.characterId === character);
  return (
    own && (
      <blockquote
        dir="auto"
        className="line-clamp-2 border-l-2 border-edge pl-3 font-book leading-snug text-soft italic"
      >
        {openingOf(own)}
      </blockquote>
    )
  );
}
