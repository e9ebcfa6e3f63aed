import { Icon } from "@/components/ui/icon";
import { REACTION_KINDS, REACTIONS } from "@/lib/timeline/reactions";
import type { PostData } from "./block-data";

/** The small line under a post: who reacted, and whether the post was edited. */
export function PostReactions({ post: { reactions = [], isEdited } }: { post: PostData }) {
  return (
    <p className="mt-1 flex flex-wrap justify-end gap-x-3 text-[0.8125rem] text-soft">
      {REACTION_KINDS.map((kind) => {
        const names = reactions.filter((it) => it.kind === kind).map(({ name }) => name);
        return (
          names.length > 0 && (
            <span key={kind} title={REACTIONS[kind]} className="flex items-center gap-1">
              <Icon name={kind} className="size-4 text-flame" />
              <span className="sr-only">{REACTIONS[kind]}: </span>
              {names.join(", ")}
            </span>
          )
        );
      })}
      {isEdited && <span className="italic">edited</span>}
    </p>
  );
}
