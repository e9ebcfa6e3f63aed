import { useId } from "react";
import { CommandButton } from "@/components/seat/command-button";
import type { PostCut } from "@/lib/timeline/cuts";

/** A cut leaves the page with the button that was pressed, so the focus goes to the post's menu. */
function passFocusOn(cut: HTMLElement | null): () => void {
  return () => {
    if (!cut?.contains(document.activeElement)) return;
    cut.closest("article")?.querySelector<HTMLElement>(".post-actions")?.focus();
  };
}

/**
 * What was cut from a reply by mail, for its writer alone. It is one closed line, because someone
 * whose every mail has a signature gets it on every post.
 */
export function PostCuts({ entryId, cuts }: { entryId: string; cuts: PostCut[] }) {
  const id = useId();
  const first = cuts[0]?.text.split("\n").find((line) => /[\p{L}\p{N}]/u.test(line));
  return (
    <details className="text-[0.8125rem] text-soft">
      <summary className="cursor-pointer truncate py-1 hover:text-flame">
        Cut from your mail: <bdi>{first}</bdi>
      </summary>
      <p className="mt-1">Only you can see this.</p>
      {cuts.map(({ position, text }, index) => (
        <div key={position} ref={passFocusOn} className="mt-2 flex flex-wrap gap-2">
          <p
            id={`${id}-${position}`}
            dir="auto"
            className="w-full border-s-2 border-line ps-3 wrap-anywhere whitespace-pre-line"
          >
            {text}
          </p>
          <CommandButton
            command="restoreCut"
            input={{ entryId, position }}
            small
            aria-describedby={`${id}-${position}`}
          >
            Put it in the post
          </CommandButton>
          {index === cuts.length - 1 && (
            <CommandButton command="dismissCuts" input={{ entryId }} small look="quiet">
              {cuts.length > 1 ? "Dismiss all" : "Dismiss"}
            </CommandButton>
          )}
        </div>
      ))}
    </details>
  );
}
