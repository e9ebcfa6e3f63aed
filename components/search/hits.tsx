import { entryPath } from "@/components/seat/paths";
import { ButtonLink } from "@/components/ui/button";
import { Badge, Empty } from "@/components/ui/notice";
import { When } from "@/components/ui/when";
import { count } from "@/lib/engine/phrase";
import type { SeatView } from "@/lib/game/seat-view";
import { directionOf } from "@/lib/prose/direction";
import type { Found, Hit, Search } from "@/lib/timeline/search/search";
import { Excerpt } from "./excerpt";
import { searchPath } from "./path";

interface HitsProps {
  seatView: SeatView;
  search: Search;
  found: Found;
}

export function Hits({ seatView, search, found: { hits, older } }: HitsProps) {
  const { game, names } = seatView;
  if (hits.length === 0) {
    return (
      <div role="status">
        <Empty>
          Nothing that you can read matches. Try fewer words, or just part of one
          {search.character ? ", or any voice" : ""}.
        </Empty>
      </div>
    );
  }
  const isWhole = !older && !search.before;
  return (
    <div className="space-y-2">
      <p role="status" className="eyebrow">
        {isWhole ? count(hits.length, "post") : search.before ? "Older posts" : "The newest posts"}
      </p>
      <ol aria-label="Posts found" className="divide-y divide-line border-y border-line">
        {hits.map((hit) => {
          const { entry, excerpt } = hit;
          const { characterId, writer } = entry.post;
          const character = characterId && names.characters[characterId];
          const privacy = privacyOf(hit);
          const direction = directionOf(excerpt.map(({ text }) => text).join(""));
          return (
            <li key={entry.id}>
              <a
                href={entryPath(game.id, entry)}
                className="-mx-3 block space-y-1 rounded-lg px-3 py-3.5 hover:bg-amber/10"
              >
                <span className="flex flex-wrap items-baseline gap-x-2 text-sm text-soft">
                  <b className="min-w-0 font-book text-base font-semibold text-ink">
                    {character ?? writer.name}
                  </b>
                  <i className="min-w-0 font-book">{placeOf(hit)}</i>
                  {privacy && <Badge>{privacy}</Badge>}
                  {hit.isCovered && <Badge>in covered words</Badge>}
                  <span className="ml-auto">
                    <When at={entry.at} />
                  </span>
                </span>
                <span dir={direction} className="block overflow-y-clip font-book leading-relaxed">
                  <Excerpt parts={excerpt} />
                </span>
              </a>
            </li>
          );
        })}
      </ol>
      <div className="flex justify-between gap-2 pt-2 empty:hidden">
        {search.before && (
          <ButtonLink href={searchPath(game.id, { ...search, before: undefined })} look="quiet">
            Back to the newest
          </ButtonLink>
        )}
        {older && (
          <ButtonLink href={searchPath(game.id, { ...search, before: older })} className="ml-auto">
            Older
          </ButtonLink>
        )}
      </div>
    </div>
  );
}

function placeOf({ entry, sceneTitle }: Hit): string | null {
  if (entry.channel === "talk") return "Table talk";
  if (entry.channel === "huddle") return "Huddle";
  return sceneTitle;
}

function privacyOf({ entry: { isPrivate, channel, post } }: Hit): string | null {
  if (!isPrivate || channel === "huddle") return null;
  return post.whisperedTo?.length ? "whisper" : "private";
}
