import { Prose } from "@/components/ui/prose";
import { excerpt, unescapeHtml } from "@/lib/prose/text";
import type { CurseProps } from "./common/props";

/** More than the widest column shows. */
const LINE = 120;

/** How dark the table is, from 0 to 4. It follows the public pool, and knows nothing of the threshold. */
function darkness(pool: number): number {
  return Math.min(4, Math.ceil(pool / 3));
}

/** The goal, and how far the Between has grown. A tap shows all of the goal. */
export function Glance({ sight, passages }: CurseProps) {
  const { questions, pool, phase } = sight.view;
  const goal = passages[questions.find(({ key }) => key === "goal")?.answer ?? ""];
  if (phase === "setup" || !goal) return null;
  const words = unescapeHtml(goal.replace(/<\/p>|<br ?\/?>/g, " ").replace(/<[^>]*>/g, ""));
  return (
    <details className="glance" data-darkness={darkness(pool)}>
      <summary>
        <span className="eyebrow">Goal</span>
        <i dir="auto">{excerpt(words, LINE)}</i>
        <b>Between {pool}</b>
      </summary>
      <div>
        <Prose html={goal} className="text-base" />
        <p className="mt-2 text-sm text-soft">
          The Between grows as His rules are broken. At a secret number of points, He notices.
        </p>
      </div>
    </details>
  );
}
