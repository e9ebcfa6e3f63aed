import { OnDemand } from "@/components/seat/on-demand";
import type { DeskLine } from "@/lib/game/desk";

/** Things on the desk, by title. Each is fetched when it is opened. */
export function Lines({ lines }: { lines: DeskLine[] }) {
  return (
    <div data-other-answers className="space-y-2 empty:hidden">
      {lines.map(({ id, title }) => (
        <OnDemand
          key={id}
          part="prepared"
          of={id}
          className="rounded-xl border border-line bg-raised px-3"
          summary={
            <span dir="auto" className="min-w-0 font-book text-ink first-letter:uppercase">
              {title}
            </span>
          }
        />
      ))}
    </div>
  );
}
