import type { ReactNode } from "react";
import { Prose } from "@/components/ui/prose";
import { excerpt, unescapeHtml } from "@/lib/prose/text";
import type { CurseProps } from "./common/props";

/** More than the widest column shows. */
const LINE = 120;

/** How dark the table is, from 0 to 4. It follows the public pool, and knows nothing of the threshold. */
function darkness(pool: number): number {
  return Math.min(4, Math.ceil(pool / 3));
}

/** The start of some prose as plain text. It stops short of any words that the writer has covered. */
function lineOf(html: string): string {
  const open = html.replace(/(<details|<span class="spoiler").*/s, "…");
  return excerpt(unescapeHtml(open.replace(/<\/p>|<br ?\/?>/g, " ").replace(/<[^>]*>/g, "")), LINE);
}

function goalHtml({ sight, passages }: CurseProps): string | undefined {
  return passages[sight.view.questions.find(({ key }) => key === "goal")?.answer ?? ""];
}

export function goal(props: CurseProps): ReactNode {
  const html = goalHtml(props);
  return html && <Prose html={html} className="text-base" />;
}

/** The goal, and how far the Between has grown. A tap shows all of the goal. */
export function Glance(props: CurseProps) {
  const { pool, phase } = props.sight.view;
  const html = goalHtml(props);
  if (phase === "setup" || !html) return null;
  return (
    <details className="glance" data-darkness={darkness(pool)}>
      <summary>
        <span className="eyebrow">Goal</span>
        <i dir="auto">{lineOf(html)}</i>
        <b>Between {pool}</b>
      </summary>
      <div>
        {goal(props)}
        <p className="mt-2 text-sm text-soft">
          The Between grows as His rules are broken. At a secret number of points, He notices.
        </p>
      </div>
    </details>
  );
}
