import type { ReactNode } from "react";
import { MovesOn } from "@/components/offers/moves-on";
import { Prose } from "@/components/ui/prose";
import type { SheetView } from "@/lib/rulesets/monsterhearts/view";
import { MoveText, SexMoveText } from "./common/move-text";
import { mySheet, type HeartsPartProps } from "./common/props";
import { RestOfMat } from "./mats/brief-mat";
import { MyDarkestSelf } from "./mats/my-mat";
import { SkinShelf } from "./setup/skin-shelf";
import { Web } from "./strings/web";

type Part = (props: HeartsPartProps) => ReactNode;

/** A fold of the viewer's own mat. It is empty for a seat without a character. */
function ofMyMat(draw: (sheet: SheetView, props: HeartsPartProps) => ReactNode): Part {
  return (props) => {
    const sheet = mySheet(props.sight);
    return sheet && draw(sheet, props);
  };
}

/** What this game's folds hold. Each is fetched when it is opened. */
export const parts: Record<string, Part> = {
  mat: RestOfMat,
  web: ({ sight }) => <Web sight={sight} />,
  skins: ({ sight }) => <SkinShelf sight={sight} />,
  correct: ({ sight }) => <MovesOn seatView={sight} subjects={["desk:correct"]} />,
  remake: ({ sight }) => <MovesOn seatView={sight} subjects={["desk:remake"]} />,
  "my-moves": ofMyMat(({ moves }) => moves.map((move, at) => <MoveText key={at} move={move} />)),
  "darkest-self": ofMyMat((sheet, { sight }) => <MyDarkestSelf sight={sight} sheet={sheet} />),
  "sex-move": ofMyMat(({ sexMove }, { sight }) => (
    <>
      <SexMoveText move={sexMove} />
      <MovesOn seatView={sight} subjects={["sheet:sex-move"]} />
    </>
  )),
  past: ofMyMat(({ id, backstory }, { sight, histories, passages }) => {
    const past = `${histories[id] ?? ""}${passages[backstory ?? ""] ?? ""}`;
    return (
      <>
        {past && <Prose html={past} className="text-base" />}
        <MovesOn seatView={sight} subjects={["sheet:name"]} />
      </>
    );
  }),
};
