import { findRuleset } from "@/lib/rulesets/registry";

/** Gives the whole page a ruleset's accent colour. It must be a direct child of `<body>`. */
export function Accent({ ruleset }: { ruleset: string }) {
  const accent = findRuleset(ruleset)?.accent;
  return accent && <i hidden data-accent={accent} />;
}
