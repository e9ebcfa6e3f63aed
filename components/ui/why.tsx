/** Opens in a tab of its own, so that a half-made decision is still there afterwards. */
export function Why({ ruleset, rule }: { ruleset: string; rule: string }) {
  return (
    <a href={`/rules/${ruleset}#${rule}`} target="_blank" className="why">
      why?
    </a>
  );
}
