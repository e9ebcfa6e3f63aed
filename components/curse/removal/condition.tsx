import type { ConditionView } from "@/lib/rulesets/curse/view";

/** "Succeed" over "Stay", with leaving marked as the danger that it is. */
export function Condition({ of: condition }: { of: ConditionView }) {
  const [result, fate] = condition.name.split("/");
  return (
    <span className="block text-center text-sm leading-tight font-semibold">
      <span className={`block ${condition.succeeds ? "" : "text-soft"}`}>{result}</span>{" "}
      <span className={`block ${condition.stays ? "text-good" : "text-alarm"}`}>{fate}</span>
    </span>
  );
}
