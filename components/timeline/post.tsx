import { PostClaims } from "@/components/claims/post-claims";
import { Portrait } from "@/components/ui/portrait";
import { Prose } from "@/components/ui/prose";
import { When } from "@/components/ui/when";
import type { Sight } from "@/lib/games/sight";
import type { Post, TimelineEntry } from "@/lib/timeline/entries";
import { entryPath } from "./paths";

interface PostViewProps {
  sight: Sight;
  entry: TimelineEntry;
  post: Post;
  about: string | null;
}

/** A character speaks under their portrait; narration is set plainly, as a book's would be. */
export function PostView({ sight, entry, post, about }: PostViewProps) {
  const character = post.characterId && sight.names.characters[post.characterId];
  const speaker = character ?? (entry.channel === "story" ? null : post.writer.name);
  return (
    <article aria-label={speaker ?? `Narration by ${post.writer.name}`}>
      <header className="mb-1 flex items-center gap-2 text-sm text-soft">
        {speaker && <Portrait name={speaker} className="size-8" />}
        <p className="min-w-0 grow truncate">
          {speaker && (
            <span className="mr-2 font-book text-base font-semibold text-ink">{speaker}</span>
          )}
          {character ? post.writer.name : !speaker && `${post.writer.name} narrates`}
        </p>
        <a href={entryPath(sight.game.id, entry)} className="shrink-0 py-1 hover:text-flame">
          <When at={entry.at} />
        </a>
      </header>
      <Prose html={post.html} />
      {about !== null && <PostClaims sight={sight} post={post} about={about} />}
    </article>
  );
}
