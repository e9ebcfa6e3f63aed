import type { RulesetScreens } from "@/components/table/screens";
import { diePiece } from "@/lib/rulesets/monsterhearts/rolling/dice";
import type { View } from "@/lib/rulesets/monsterhearts/view";
import { Cast } from "./cast";
import { Desk } from "./desk/desk";
import { Glance } from "./glance";
import { Mats } from "./mats/mats";
import { parts } from "./parts";
import { places, prominence } from "./placing";
import { MoveAskedFor, MoveFromStory } from "./roll/make-a-move";
import { Setup } from "./setup/setup";
import { ChooseSkin } from "./setup/skin-shelf";
import { Skins } from "./skins/skins";
import { Stage } from "./stage";
import { Town } from "./town/town";
import { DealHarm, MakeHardMove, PickResult } from "./turns/choices";
import { FaceDeath } from "./turns/death";
import { TurnsRoll } from "./turns/exhibit";
import { SpendStrings } from "./turns/spend-strings";

export const monsterheartsScreens: RulesetScreens<View> = {
  Setup,
  Stage,
  Mats,
  Glance,
  Exhibit: TurnsRoll,
  pages: {
    desk: { title: "The MC’s desk", isFor: ({ view }) => view.desk !== null, Page: Desk },
    cast: { title: "The cast", Page: Cast },
    town: { title: "The town", Page: Town },
    skins: { title: "Skins", Page: Skins },
  },
  parts,
  answers: {
    character: { Answer: ChooseSkin },
    roll: { Answer: MoveAskedFor, teaches: true },
    steady: { Answer: MoveAskedFor },
    intervene: { Answer: MoveAskedFor },
    "step-in": { Answer: MoveAskedFor },
    strings: { Answer: SpendStrings, teaches: true },
    pick: { Answer: PickResult },
    harm: { Answer: DealHarm },
    miss: { Answer: MakeHardMove, teaches: true },
    "hard-move": { Answer: MakeHardMove, teaches: true },
    death: { Answer: FaceDeath, teaches: true },
  },
  postedMove: { subject: "roll", piece: diePiece(5), Form: MoveFromStory },
  portrayed: ({ view }) => view.sheets.map(({ id }) => id),
  places,
  prominence,
};
