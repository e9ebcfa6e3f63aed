import { blankOneOf, flag, numberIn, oneOf, option, someOf, when } from "@/lib/engine/fields";
import type { Field, Needs, Option } from "@/lib/engine/offer";
import { say } from "@/lib/engine/phrase";
import { characterOptions, onlyForThose } from "../core/fields";
import { answersRequest, byMc } from "../core/handlers";
import { areDistinct, findNpc, findPc, npcsOf, pcsOf, stringsHeld } from "../core/lookup";
import { offer } from "../core/offers";
import type { RequestPrompts } from "../core/prompts";
import { noSuchCharacter, refuse } from "../core/refusals";
import type { Character, Hold, Npc, Pc, State } from "../core/state";
import { strings } from "../core/wording";
import { swingBlow } from "../rolling/bystanders";
import {
  DOWNSIDES,
  EDGES,
  keysOf,
  TWISTS,
  UPSIDES,
  type Edge,
  type Twist,
} from "../rulebook/mc-lists";
import { DEADLY_HARM } from "../rulebook/numbers";
import { spendStrings } from "../sheet/strings";
import { signed } from "../skins/stats";
import type { DeskHandlers, DeskOffer } from "./moves";

const RULE = "npc.advantage";

function twists(isAdvantage: boolean): [Twist, ...Twist[]] {
  return isAdvantage ? keysOf(UPSIDES) : keysOf(DOWNSIDES);
}

export const advantageHandlers = {
  "npc-acts": byMc((context, { edges, harm, harmString, ...move }) => {
    const { state } = context;
    const [npc, pc] = [findNpc(state, move.npc), findPc(state, move.target)];
    if (!npc || !pc) return noSuchCharacter("an NPC, and a player's character", RULE);
    if (!areDistinct(edges)) return refuse("repeated", "Each reason counts once.", RULE);
    const bare =
      (edges.includes("condition") && pc.conditions.length === 0 && pc) ||
      (edges.includes("hindered") && npc.conditions.length === 0 && npc);
    if (bare) return refuse("no-condition", say`${{ character: bare.id }} has no Condition.`, RULE);
    const held = stringsHeld(state, npc.id, pc.id);
    const added = Number(harmString && harm > 0);
    const spent = Number(edges.includes("string")) + added;
    if (spent > held) {
      const says = say`${{ character: npc.id }} holds ${strings(held)} on ${{ character: pc.id }}.`;
      return refuse("too-few-strings", says, "string.by-npc");
    }

    const net = edges.reduce((sum, edge) => sum + EDGES[edge].worth, npc.edge);
    context.enterSceneOf(pc);
    context.record({ type: "npc-acted", character: npc.id, target: pc.id, edges, net });
    spendStrings(context, npc.id, pc.id, spent);
    swingBlow(context, { from: npc.id, on: pc.id, harm: harm + added, net, stoodBy: [] });
  }),
  "add-twist": answersRequest("twist", (context, { twist }, { character, isAdvantage }) =>
    twists(isAdvantage).includes(twist)
      ? context.record({ type: "twist-added", character, twist })
      : refuse("wrong-twist", `Pick one of: ${twists(isAdvantage).join(", ")}.`, RULE),
  ),
} satisfies DeskHandlers;

const HARM = numberIn("harm", "Harm dealt", [0, DEADLY_HARM]);
const RAISABLE_HARM = [1, 2, 3];

/** What an NPC can bring to bear: only Conditions that are there, and Strings that it holds. */
function howFields(state: State, npcs: Npc[], pcs: Pc[]): Field[] {
  const holds = state.strings.filter(({ by, on }) => findNpc(state, by) && findPc(state, on));
  const pair = ({ by, on }: Hold) => ({ npc: [by], target: [on] });
  const hasCondition = ({ conditions }: Character): boolean => conditions.length > 0;
  const limits: Partial<Record<Edge, Pick<Option, "when" | "needs">>> = {
    condition: onlyForThose("target", pcs, hasCondition),
    hindered: onlyForThose("npc", npcs, hasCondition),
    string: {
      // A single String buys the Advantage or the extra harm, and not both.
      needs: holds.flatMap((hold): Needs => {
        if (hold.count > 1) return [pair(hold)];
        return [
          { ...pair(hold), harmString: [false] },
          { ...pair(hold), harm: [0, DEADLY_HARM] },
        ];
      }),
    },
  };
  const edges = keysOf(EDGES).map((edge) => ({
    ...option(edge, EDGES[edge].label),
    ...limits[edge],
  }));
  return [
    HARM,
    flag("harmString", "Spend a String for 1 more harm", {
      ...when("harm", ...RAISABLE_HARM),
      needs: holds.map(pair),
    }),
    someOf("edges", "What helps or hinders them?", edges, [0, edges.length], {
      hint: ["Advantages and Disadvantages cancel one for one."],
    }),
  ];
}

export function advantageOffers(state: State): DeskOffer[] {
  const [npcs, pcs] = [npcsOf(state), pcsOf(state)];
  if (!npcs[0] || !pcs[0]) return [];
  const options = npcs.map(({ id, edge }) =>
    option(id, [{ character: id }], edge === 0 ? undefined : `already ${signed(edge)}`),
  );
  return [
    offer(
      "desk:moves",
      "An NPC acts",
      RULE,
      { type: "npc-acts", npc: npcs[0].id, target: pcs[0].id, edges: [], harm: 0 },
      [
        blankOneOf("npc", "Who?", options),
        blankOneOf("target", "Against whom?", characterOptions(pcs)),
        ...howFields(state, npcs, pcs),
      ],
      { narration: "What do they do?" },
    ),
  ];
}

export const advantagePrompts: RequestPrompts<"twist", DeskOffer> = {
  twist: {
    turn: ({ id, character, isAdvantage }) => ({
      task: say`say what the ${isAdvantage ? "Advantage brings" : "Disadvantage costs"} ${{ character }}`,
      rule: RULE,
      blocking: true,
      default: { type: "add-twist", turn: id, twist: twists(isAdvantage)[0] },
    }),
    offers({ id, character, isAdvantage }) {
      const all = twists(isAdvantage);
      const options = all.map((twist) => option(twist, say`${{ character }} ${TWISTS[twist]}`));
      const example = { type: "add-twist", turn: id, twist: all[0] } as const;
      const fields = [oneOf("twist", "Add one", options)];
      return [offer(id, "Add it", RULE, example, fields, { narration: "Show it." })];
    },
  },
};
