import { MovesOn } from "@/components/offers/moves-on";
import type { RulesetScreens } from "@/components/table/screens";
import { Prose } from "@/components/ui/prose";
import type { CurseView } from "@/lib/rulesets/curse/view";
import { NewestOthers } from "../cast";
import type { CursePartProps } from "../common/props";
import { Answers } from "../setup/questions";
import { BetweenMoves } from "./between";
import { Discards } from "./mats";
import { OpenedMat } from "./other-mat";

function History({ sight, histories, of }: CursePartProps) {
  const history = Object.hasOwn(histories, of) && histories[of];
  return (
    <>
      {history && <Prose html={history} className="text-base" />}
      <MovesOn seatView={sight} subjects={["caps", `character:${of}`]} />
    </>
  );
}

/** What the mats fetch when one of their folds is opened. */
export const parts: RulesetScreens<CurseView>["parts"] = {
  mat: OpenedMat,
  history: History,
  moves: ({ sight, of }) => <MovesOn seatView={sight} subjects={[of]} />,
  between: BetweenMoves,
  cast: NewestOthers,
  decks: Discards,
  answers: Answers,
};
