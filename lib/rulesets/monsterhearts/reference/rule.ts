import type { RuleText } from "@/lib/engine/ruleset";

/** A rule whose name keeps its literal type, from which `RuleName` is derived. */
export type NamedRule<Name extends string> = RuleText & { name: Name };

export function rule<Name extends string>(
  name: Name,
  title: string,
  text: string,
  ...rulings: string[]
): NamedRule<Name> {
  return rulings.length > 0 ? { name, title, text, rulings } : { name, title, text };
}
