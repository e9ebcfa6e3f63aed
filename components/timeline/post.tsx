import { PostClaims } from "@/components/claims/post-claims";
import { Portrait } from "@/components/ui/portrait";
import { Prose } from "@/components/ui/prose";
import { When } from "@/components/ui/when";
import type { Sight } from "@/lib/games/sight";
import type { Post, TimelineEntry } from "@/lib/timeline/entries";
import { POST_MENU, speakerOf } from "./handle";
import { Marginalia } from "./marginalia";
import { entryPath } from "./paths";

interface PostViewProps {
  sight: Sight;
  entry: TimelineEntry;
  post: Post;
  about: string | null;
  /** The post that it answers, where its place doesn't already say so. */
  answers?: TimelineEntry;
}

const list = new Intl.ListFormat("en");

/** A character speaks under their portrait; narration is set plainly, as a book's would be. */
export function PostView({ sight, entry, post, about, answers }: PostViewProps) {
  const { names, portraits, game, gmTitle } = sight;
  const { writer, removed, whisperedTo } = post;
  const character = post.characterId && names.characters[post.characterId];
  const speaker = character ?? (entry.channel === "story" ? null : writer.name);
  const listeners = whisperedTo?.map((member) => names.seats[member] ?? "");
  const actions = (
    <button
      type="button"
      popoverTarget={POST_MENU}
      value={entry.id}
      aria-label={`More for this post by ${speakerOf(sight, post)}`}
      className="post-actions"
    />
  );

  if (removed) {
    return (
      <div className="flex items-center gap-2 text-sm text-soft">
        <p className="grow font-book italic">
          {removed === "hidden"
            ? `The ${gmTitle} has hidden a post by ${writer.name}.`
            : `${writer.name} has retracted a post.`}
        </p>
        {actions}
      </div>
    );
  }
  return (
    <article
      aria-label={speaker ?? `Narration by ${writer.name}`}
      className={listeners && "rounded-lg border border-dashed border-edge px-3 py-2"}
    >
      <header className="mb-1 flex items-center gap-2 text-sm text-soft">
        {speaker && (
          <Portrait name={speaker} picture={portraits[post.characterId ?? ""]} className="size-8" />
        )}
        <p className="min-w-0 grow truncate">
          {speaker && (
            <span className="mr-2 font-book text-base font-semibold text-ink">{speaker}</span>
          )}
          {character ? writer.name : !speaker && `${writer.name} narrates`}
        </p>
        <a href={entryPath(game.id, entry)} className="shrink-0 py-1 hover:text-flame">
          <When at={entry.at} />
        </a>
        {actions}
      </header>
      {listeners && (
        <p className="mb-1 font-book text-sm text-soft italic">
          Whispered to {list.format(listeners)}
        </p>
      )}
      {answers?.post && (
        <p className="mb-1 font-book text-sm text-soft italic">
          <a href={`#entry-${answers.id}`} className="hover:text-flame">
            In reply to {speakerOf(sight, answers.post)}
          </a>
        </p>
      )}
      <Prose html={withRoomForPictures(post)} />
      <Marginalia post={post} />
      {about !== null && !entry.isPrivate && <PostClaims sight={sight} post={post} about={about} />}
      <div id={`desk-${entry.id}`} />
    </article>
  );
}

/** A picture that arrived without its size would push down whatever is being read below it. */
function withRoomForPictures({ html, pictures }: Post): string {
  return pictures.reduce((sized, { id, width, height }) => {
    const tag = `<img src="/pictures/${id}"`;
    const size = `width="${width}" height="${height}" style="--shape: ${width / height}"`;
    return sized.replaceAll(tag, `${tag} ${size} loading="lazy"`);
  }, html);
}
