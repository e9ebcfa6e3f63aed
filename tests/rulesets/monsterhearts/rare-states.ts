import type { State } from "@/lib/rulesets/monsterhearts/core/state";
import { mhTable, PLAIN } from "./table";

function grownUp() {
  const table = mhTable().toSeasonsEnd();
  return table.send("ana", "season-advance", {
    advance: "grow-up",
    moves: ["call-out", "intervene"],
  });
}

function cuttingAString(): State {
  const table = grownUp().withStrings("bo", "cy", 1).withStrings("bo", "dean", 1);
  table.send("ana", "add-skin", { skin: { ...PLAIN, name: "The Spare" } });
  return table.roll("ana", "call-out", 10, "bo").pick("ana", "String").state;
}

/** Positions in which Ana has the moves that random games take longest to reach. */
export function rareStates(): State[] {
  const blow = { npc: "dean", target: "cy", edges: [], harm: 1 };
  return [
    cuttingAString(),
    grownUp().roll("bo", "lash-out", 10, "cy").state,
    grownUp().send("mc", "npc-acts", blow).state,
  ];
}
