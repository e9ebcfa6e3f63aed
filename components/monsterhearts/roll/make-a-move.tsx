import { OfferForm } from "@/components/offers/offer-form";
import type { PostedMoveProps } from "@/components/table/screens";
import type { Offer } from "@/lib/engine/offer";
import { signed } from "@/lib/rulesets/monsterhearts/skins/stats";
import type { SheetView, View } from "@/lib/rulesets/monsterhearts/view";
import { Lesson } from "../common/lesson";
import { answersTo, mySheet, nameOf, type AnswerProps, type HeartsSeatView } from "../common/props";
import { AskedMove, StoryMove } from "../lazy";
import { Carried } from "../mats/marks";
import type { Face } from "./faces";
import type { MovePickerProps, MoveTile } from "./move-picker";

function tilesOf({ moves }: View, { stats, highlights }: SheetView): Record<string, MoveTile> {
  const tiles = Object.entries(moves).map(([key, { stat, aimed }]): [string, MoveTile] => [
    key,
    stat
      ? { stat, rating: signed(stats[stat]), isHighlighted: highlights.includes(stat), aimed }
      : { isHighlighted: false, aimed },
  ]);
  return Object.fromEntries(tiles);
}

/** Nobody, the other players' characters, the NPCs with a String either way, and then the rest. */
function facesOf(sight: HeartsSeatView, me: string): Face[] {
  const { sheets, npcs, strings } = sight.view;
  const held = (by: string, on: string): number =>
    strings.find((hold) => hold.by === by && hold.on === on)?.count ?? 0;
  const face = ({ id }: { id: string }): Face => {
    const name = nameOf(sight, id);
    const [mine, theirs] = [held(me, id), held(id, me)];
    const ties = mine + theirs > 0 ? `Strings: you hold ${mine}, they hold ${theirs}.` : undefined;
    return { id, name, picture: sight.portraits[id], ties };
  };
  return [
    { id: null, name: "Nobody" },
    ...sheets.filter(({ id }) => id !== me).map(face),
    ...npcs.map(face).toSorted((a, b) => Number(!a.ties) - Number(!b.ties)),
  ];
}

function pickerProps(sight: HeartsSeatView, offer: Offer): MovePickerProps | undefined {
  const sheet = mySheet(sight);
  return (
    sheet && {
      offer,
      tiles: tilesOf(sight.view, sheet),
      faces: facesOf(sight, sheet.id),
      carried: <Carried sight={sight} sheet={sheet} />,
    }
  );
}

/** The move that a player makes from the story's box. */
export function MoveFromStory({ sight, offer, sceneId, children }: PostedMoveProps<View>) {
  const props = pickerProps(sight, offer);
  return (
    props && (
      <StoryMove {...props} sceneId={sceneId}>
        {children}
      </StoryMove>
    )
  );
}

/** The turn to make a move that the MC asks for, or one that a roll or a blow waits for. */
export function MoveAskedFor({ sight, turn }: AnswerProps) {
  const offers = answersTo(sight, turn);
  const roll = offers.find(({ type }) => type === "roll");
  const props = roll && pickerProps(sight, roll);
  const isAsked = turn.kind === "roll";
  return (
    <>
      {isAsked && (
        <Lesson sight={sight} rule={turn.rule ?? "roll.asked"}>
          {props ? "The MC asks for this move." : "The MC asks for a move that you can’t make yet."}
        </Lesson>
      )}
      {props && <AskedMove {...props} sceneId={turn.sceneId ?? undefined} />}
      {offers
        .filter((offer) => offer !== roll)
        .map((offer) => (
          <OfferForm key={offer.type} offer={offer} as={props ? "other" : "main"} />
        ))}
    </>
  );
}
