import { Panel } from "@/components/ui/panel";
import { findScripts, rulesets } from "@/lib/rulesets/registry";
import { PracticeForm } from "./form";

/** A panel for each ruleset with a practice table. `isMain` makes its button the primary one. */
export function PracticeTables({ isMain = false }: { isMain?: boolean }) {
  return rulesets.map(({ id, title }) => {
    const practice = findScripts(id)?.practice;
    if (!practice) return null;
    const heading = (
      <>
        Try <cite>{title}</cite> on your own
      </>
    );
    return (
      <Panel key={id} title={heading}>
        <p className="text-soft">{practice.blurb}</p>
        <PracticeForm ruleset={id} isMain={isMain} />
      </Panel>
    );
  });
}
