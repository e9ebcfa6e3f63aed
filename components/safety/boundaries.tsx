import { CommandButton } from "@/components/seat/command-button";
import { Panel } from "@/components/ui/panel";
import type { Boundary } from "@/lib/safety/boundaries";
import { BoundaryForm } from "./boundary-form";

const KINDS = [
  { kind: "line", title: "Lines", means: "never in this story", rule: "border-solid" },
  { kind: "veil", title: "Veils", means: "only off the page", rule: "border-dotted" },
] as const;

interface BoundariesProps {
  boundaries: Boundary[];
  mayRemove: boolean;
}

/** The table's lines and veils, and the form that adds one. */
export function Boundaries({ boundaries, mayRemove }: BoundariesProps) {
  return (
    <Panel title="Lines and veils">
      <p className="text-soft">
        Anyone can add one, at any time and without a reason. Vigil doesn’t record who did.
      </p>
      <div className="grid gap-4 py-1 sm:grid-cols-2">
        {KINDS.map(({ kind, title, means, rule }) => {
          const listed = boundaries.filter((boundary) => boundary.kind === kind);
          return (
            <div key={kind} className={`min-w-0 border-l-2 border-flame pl-3 ${rule}`}>
              <h3 className="text-sm text-soft">
                <span className="eyebrow text-ink">{title}</span> · {means}
              </h3>
              {listed.length === 0 ? (
                <p className="mt-1 font-book text-soft italic">None yet.</p>
              ) : (
                <ul aria-label={title} className="mt-1 space-y-1">
                  {listed.map(({ id, topic }) => (
                    <li key={id} className="flex flex-wrap items-center gap-y-1">
                      <span className="min-w-0 flex-1 font-book">{topic}</span>
                      {mayRemove && (
                        <CommandButton
                          command="removeBoundary"
                          input={{ boundaryId: id }}
                          warning="Someone may rely on it. The table will see that you took it off."
                          aria-label={`Take off “${topic}”`}
                          look="quiet"
                          small
                        >
                          Take off
                        </CommandButton>
                      )}
                    </li>
                  ))}
                </ul>
              )}
            </div>
          );
        })}
      </div>
      <BoundaryForm />
    </Panel>
  );
}
