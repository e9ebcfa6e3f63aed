import type { ConditionView } from "@/lib/rulesets/curse/view";

/** A condition on two lines, such as "Succeed" over "Stay". Leaving is in the alarm colour. */
export function Condition({ of: condition }: { of: ConditionView }) {
  const [result, fate] = condition.name.split("/");
  return (
    <span className="block text-center text-sm leading-tight font-semibold">
      <span className={`block ${condition.succeeds ? "" : "text-soft"}`}>{result}</span>{" "}
      <span className={`block ${condition.stays ? "text-good" : "text-alarm"}`}>{fate}</span>
    </span>
  );
}
