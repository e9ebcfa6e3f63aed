import type { Script } from "@/lib/engine/script";
import type { CurseMove } from "../../chapters";
import { isCard, valueOf, type AnyCard } from "../../core/cards";
import { characterAt } from "../../core/lookup";
import type { Character, CurseState } from "../../core/state";
import { settleAndDeal } from "../steps/challenges";
import { GM, makeCharacter, paragraphs } from "../steps/direction";
import type { CurseStage, Sheet, Steps } from "../steps/direction";
import { MAGS, OSIP, YOU } from "./cast";

const SHEETS: Record<string, Sheet> = {
  [YOU]: {
    name: "Wren",
    history: "The village lamplighter. Used to mend bicycles, and misses going downhill at night.",
    ratings: { focus: 3, stability: 2, stamina: 3, humanity: 2 },
    scopes: ["Bicycle mechanic"],
  },
  [OSIP]: {
    name: "Osip",
    history:
      "Seventy-four, and the last guard on the line. He believes in nothing but the timetable.",
    ratings: { focus: 3, stability: 3, stamina: 2, humanity: 2 },
    scopes: ["Railwayman"],
  },
  [MAGS]: {
    name: "Mags",
    history:
      "Once a school cook, and a churchgoer. She found Junie in a bus shelter, and kept her.",
    ratings: { focus: 2, stability: 2, stamina: 2, humanity: 4 },
    scopes: ["School cook"],
  },
};

const ANSWERS = {
  where: "At the mouth of a railway tunnel, eleven hundred yards long.",
  happened: "A child has a fever, and the doctor lives on the other side of the hill.",
  keep: "She is nobody’s daughter, and all three of us came.",
  break: "One of us still knows her prayers.",
  goal: "Get Junie to the doctor by morning.",
};

function isBetween(card: AnyCard | null | undefined, least: number, most: number): boolean {
  return !!card && isCard(card) && valueOf(card) >= least && valueOf(card) <= most;
}

/** A good card for the first Challenge, a poor one for the second, and a choice of what to add. */
function teaches({ piles }: Character): boolean {
  return (
    isBetween(piles.focus.active, 9, 10) &&
    isBetween(piles.stamina.active, 4, 6) &&
    isBetween(piles.stability.active, 7, 13)
  );
}

function* steps(stage: CurseStage): Steps {
  for (const [by, sheet] of Object.entries(SHEETS)) yield makeCharacter(by, sheet);
  const history = "Seven. She has never seen a train.";
  yield { by: GM, do: "move", move: { type: "add-npc", name: "Junie", history } };
  const deal = settleAndDeal(stage, ANSWERS, []);
  yield {
    ...deal,
    needs: {
      says: "a deal that suits the lessons",
      holds: (state) => teaches(characterAt(state, stage.seat(YOU))) && deal.needs.holds(state),
    },
  };
  yield {
    by: GM,
    do: "open-scene",
    title: "The tunnel",
    body: paragraphs(
      "Ten years ago, a voice spoke out of every shadow on earth. Nobody knows who He is. He left one law: no gods, no flags, and everyone looks after everyone. Break it, and They come out of the dark for you.",
      "Tonight a girl called Junie is burning with fever, and the doctor is on the far side of the hill. The road takes two days. The old railway tunnel takes twenty minutes.",
      "You have a pump trolley, two friends and one lamp.",
    ),
  };
  yield {
    by: OSIP,
    do: "post",
    body: "Osip has put on his guard’s cap. He picks a laurel leaf, clips it with his ticket punch, and tucks it into Junie’s blanket. “One child, return,” he says. “Don’t lose it.”",
  };
  yield {
    by: MAGS,
    do: "post",
    body: "Mags climbs up with the girl in her arms. Junie opens her eyes and finds the lamp, and then the lamplighter. “Is it very dark in there?” she asks.",
  };
}

export const opening: Script<CurseState, CurseMove> = {
  title: "One Child, Return",
  seed: 11,
  parts: { [GM]: "Gil", [YOU]: "Guest", [OSIP]: "Bo", [MAGS]: "Cy" },
  steps,
};
