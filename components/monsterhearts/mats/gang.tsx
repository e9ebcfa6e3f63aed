import type { Gang } from "@/lib/rulesets/monsterhearts/core/state";

export function GangTerms({ gang: { demands, trigger, helping } }: { gang: Gang }) {
  const lines = [
    demands && `Demands: ${demands}`,
    trigger && `Set off by: ${trigger}`,
    helping && "Helping in this scene: +1 to rolls, +1 harm",
  ];
  return (
    <p className="text-sm whitespace-pre-line text-soft">{lines.filter(Boolean).join("\n")}</p>
  );
}
