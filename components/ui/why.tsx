/** A "why?" link to a rule. It opens in a new tab, so that a half-filled form is not lost. */
export function Why({ ruleset, rule }: { ruleset: string; rule: string }) {
  return (
    <a href={`/rules/${ruleset}#${rule}`} target="_blank" className="why">
      why?
    </a>
  );
}
