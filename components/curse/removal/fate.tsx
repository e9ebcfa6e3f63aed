import { OfferForm } from "@/components/offers/offer-form";
import { Prose } from "@/components/ui/prose";
import type { TurnView } from "@/lib/game/seat-view";
import type { HandView, RemovalView } from "@/lib/rulesets/curse/view";
import type { AnswerProps, CurseSeatView } from "../common/props";
import { boardData } from "./board-data";
import { FateRow, fateTitle, OthersHands } from "./fate-rows";
import { Board, FateForm, OwnFate, TradeForm } from "./lazy";
import { Lesson } from "./lesson";
import { offerFor, ownTurns } from "./turns";

interface DrawBoardProps {
  sight: CurseSeatView;
  removal: RemovalView;
  /** Leaves the others' cards out, so that a trade stands near the viewer's own. */
  isBrief?: boolean;
}

/** The board after the draw, for someone with no card to choose just now. */
export function DrawBoard({ sight, removal, isBrief }: DrawBoardProps) {
  const hands = removal.step.name === "draw" ? removal.step.hands : [];
  const mine = hands.find(({ seat }) => seat === sight.me.id);
  const own = mine && (
    <OwnFate
      id={removal.id}
      title={fateTitle(sight, mine.character, mine.cards)}
      cards={mine.cards}
    />
  );
  return (
    <Board board={boardData(removal)} lead={own}>
      {!isBrief && <OthersHands sight={sight} hands={hands} />}
    </Board>
  );
}

function Trade({ sight, passages, turn }: AnswerProps) {
  const step = sight.view.removal?.step;
  const offer = offerFor(sight, turn, "answer-trade");
  if (step?.name !== "draw" || !offer) return null;
  const trade = step.trades.find(({ passage }) => passage === turn.key);
  const theirs = step.hands.find(({ seat }) => seat === trade?.from);
  if (!theirs) return null;
  const partner = sight.names.characters[theirs.character] ?? "";
  const html = passages[turn.key];
  return (
    <TradeForm offer={offer} partner={partner}>
      <FateRow sight={sight} {...theirs} status="offers to trade fates with you" />
      {html && <Prose html={html} className="trade-words" />}
    </TradeForm>
  );
}

/** Whether this is the trade that is drawn inside the turn to accept, above Accept. */
export function standsAboveAccept(turn: TurnView, sight: CurseSeatView): boolean {
  return ownTurns(sight, "accept").length > 0 && ownTurns(sight, "trade")[0] === turn;
}

export function TradeAnswer(props: AnswerProps) {
  const { sight, turn } = props;
  const { removal } = sight.view;
  const isFirst = ownTurns(sight, "trade")[0] === turn;
  return (
    <>
      {isFirst && removal && <DrawBoard sight={sight} removal={removal} isBrief />}
      <Trade {...props} />
    </>
  );
}

/** Says why a plan has stopped for someone else. The viewer's own cards may still be face down. */
function fateLesson({ me, names }: CurseSeatView, hands: HandView[]): string {
  if (hands.length === 1) return "The suit decides what happens.";
  const doomed = hands.find(
    ({ seat, cards, accepted }) =>
      seat !== me.id && !accepted && !cards.some(({ condition }) => condition.stays),
  );
  return doomed
    ? `${names.characters[doomed.character]} will leave, unless someone trades fates.`
    : "Two of you can trade, until everyone accepts.";
}

export function AcceptAnswer(props: AnswerProps) {
  const { sight, turn } = props;
  const { removal } = sight.view;
  const accept = offerFor(sight, turn, "accept-outcome");
  if (removal?.step.name !== "draw" || !accept) return null;
  const [trade] = ownTurns(sight, "trade");
  if (trade) {
    return (
      <>
        <TradeAnswer {...props} turn={trade} />
        <OfferForm offer={accept} as="other" />
      </>
    );
  }
  const { hands } = removal.step;
  const mine = hands.find(({ seat }) => seat === sight.me.id);
  return (
    mine && (
      <FateForm
        accept={accept}
        keep={offerFor(sight, turn, "keep-drawn")}
        board={boardData(removal)}
        title={fateTitle(sight, mine.character, mine.cards)}
        cards={mine.cards}
      >
        <OthersHands sight={sight} hands={hands} />
        <Lesson rule={hands.length > 1 ? "removal.trade" : "removal.outcomes"}>
          {fateLesson(sight, hands)}
        </Lesson>
      </FateForm>
    )
  );
}
