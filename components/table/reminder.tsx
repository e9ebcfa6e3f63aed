import { Prose } from "@/components/ui/prose";
import type { Names } from "@/lib/engine/phrase";
import { speakerOf } from "@/lib/timeline/speaker";
import type { Answered } from "./answered";

/** The end of the post that a decision answers, repeated above it since other things came between. */
export function Reminder({ entry, names }: Pick<Answered, "entry"> & { names: Names }) {
  return (
    <aside aria-label="What you are answering" className="reminder">
      <a href={`#entry-${entry.id}`}>Earlier, from {speakerOf(entry.post, names)}</a>
      <div>
        <Prose html={entry.post.html} />
      </div>
    </aside>
  );
}
