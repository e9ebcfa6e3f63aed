import { findRuleset } from "@/lib/rulesets/registry";

/** Gives the whole page a ruleset's colour. It has to stand directly in the body. */
export function Accent({ ruleset }: { ruleset: string }) {
  const accent = findRuleset(ruleset)?.accent;
  return accent && <i hidden data-accent={accent} />;
}
