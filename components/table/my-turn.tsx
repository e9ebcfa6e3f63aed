import type { ReactNode } from "react";
import { OfferForm } from "@/components/offers/offer-form";
import { PausedTurn } from "@/components/safety/paused";
import { Panel } from "@/components/ui/panel";
import { Say } from "@/components/ui/say";
import { When } from "@/components/ui/when";
import { Why } from "@/components/ui/why";
import type { PendingClaim } from "@/lib/awards/queue";
import type { SeatView, TurnView } from "@/lib/game/seat-view";
import { inScene } from "@/lib/game/turn-scene";
import type { Block } from "@/lib/timeline/page";
import { outcomesFor } from "./outcomes";
import { TableTurn } from "./table-turn";

interface MyTurnProps {
  seatView: SeatView;
  turn: TurnView;
  claims: PendingClaim[];
  /** The turn's thread, if it is on the page. */
  block?: Block;
  exhibit?: ReactNode;
  /** Replaces the forms of the turn's offers. */
  children?: ReactNode;
}

/** What the seat must decide, in a sentence, with only the legal answers. */
export function MyTurn({ seatView, turn, claims, block, exhibit, children }: MyTurnProps) {
  const { names, game } = seatView;
  return (
    <Panel
      lit
      title={
        <>
          Your turn to <Say phrase={turn.task} names={names} />
          {turn.source !== "rules" && inScene(seatView, turn)}
        </>
      }
    >
      <PausedTurn seatView={seatView} turn={turn} />
      {exhibit}
      {block &&
        outcomesFor(turn, block).map((says, index) => (
          <p key={index} className="font-book italic">
            <Say phrase={says} names={names} />
          </p>
        ))}
      {(turn.help ?? turn.rule) && (
        <p className="text-soft">
          {turn.help && <Say phrase={turn.help} names={names} />}{" "}
          {turn.rule && <Why ruleset={game.ruleset} rule={turn.rule} />}
        </p>
      )}
      {turn.source === "rules" ? (
        (children ??
        seatView.offers
          .filter((offer) => offer.turnId === turn.key)
          .map((offer, index) => (
            <OfferForm
              key={`${offer.type}:${offer.subject}`}
              offer={offer}
              as={index === 0 ? "main" : "other"}
            />
          )))
      ) : (
        <TableTurn seatView={seatView} turn={turn} claims={claims} />
      )}
      {turn.dueAt && (
        <p className="text-center text-sm text-soft">
          Due <When at={turn.dueAt} />
        </p>
      )}
    </Panel>
  );
}
