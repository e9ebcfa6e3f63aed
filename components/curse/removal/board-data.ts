import type { ContestView, RemovalStepView, RemovalView } from "@/lib/rulesets/curse/view";

/** A suit after the reveal. `inDeck` counts its cards in the Resolution Deck. */
export interface SuitData extends Omit<ContestView, "cards"> {
  inDeck: number;
}

/** The part of a Removal Challenge's view that the board draws, and so is sent to the browser. */
export interface BoardData {
  id: string;
  step: RemovalStepView["name"];
  /** Empty until the reveal. */
  suits: SuitData[];
  /** In drawing order. */
  players: { seat: string; character: string; scopes: string[] }[];
}

export function suitData(contests: ContestView[]): SuitData[] {
  return contests.map(({ cards, ...suit }) => ({ ...suit, inDeck: cards.length }));
}

export function boardData({ id, step, involved }: RemovalView): BoardData {
  return {
    id,
    step: step.name,
    suits: step.name === "suits" ? [] : suitData(step.suits),
    players: involved.map(({ seat, character, scopes }) => ({ seat, character, scopes })),
  };
}

/** What the board can play back. A fact's name ends at "=", and what follows tells its versions apart. */
export function factsOn({ step, suits }: BoardData): string[] {
  const hasDeck = step === "deck" || step === "spend";
  return [
    ...(suits.length > 0 ? ["reveal"] : []),
    ...suits.flatMap(({ condition, pick }) =>
      condition ? [`meaning=${pick}`, `meaning-${pick}`] : [],
    ),
    ...(hasDeck ? [`deck=${suits.map(({ inDeck }) => inDeck).join()}`] : []),
  ];
}
