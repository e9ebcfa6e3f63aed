import { OfferForm } from "@/components/offers/offer-form";
import { offersReadyMade, ReadyMadeList } from "@/components/starters/ready-made";
import { Fold } from "@/components/ui/panel";
import { Say } from "@/components/ui/say";
import { Why } from "@/components/ui/why";
import type { TurnView } from "@/lib/game/seat-view";
import type { Block } from "@/lib/timeline/page";
import { outcomesFor } from "./outcomes";
import type { RulesetScreens, ScreenProps } from "./screens";

interface RulesTurnProps extends ScreenProps {
  screens: RulesetScreens;
  turn: TurnView;
  /** The turn's thread, if it is on the page. */
  block?: Block;
}

/** The answers to one of the ruleset's turns: its own screen for them, or else a form for each. */
export function RulesTurn({ screens, turn, block, ...screenProps }: RulesTurnProps) {
  const { sight } = screenProps;
  const { names, game } = sight;
  const screen = screens.answers?.[turn.kind];
  const own = screen?.isFor?.(turn, sight) === false ? undefined : screen;
  const help = !own?.teaches && (
    <>
      {block &&
        outcomesFor(turn, block).map((says, index) => (
          <p key={index} className="font-book italic">
            <Say phrase={says} names={names} />
          </p>
        ))}
      {(turn.help ?? turn.rule) && (
        <p className="text-[0.9375rem] leading-snug text-soft">
          {turn.help && <Say phrase={turn.help} names={names} />}{" "}
          {turn.rule && <Why ruleset={game.ruleset} rule={turn.rule} />}
        </p>
      )}
    </>
  );
  const hasReadyMade = offersReadyMade(sight, turn.key);
  const answers = own ? (
    <own.Answer {...screenProps} turn={turn} />
  ) : (
    sight.offers
      .filter((offer) => offer.turnId === turn.key)
      .map((offer, index) => (
        <OfferForm
          key={`${offer.type}:${offer.subject}`}
          offer={offer}
          as={index === 0 && !hasReadyMade ? "main" : "other"}
        >
          {index === 0 && hasReadyMade ? "Start from a blank sheet" : undefined}
        </OfferForm>
      ))
  );
  if (hasReadyMade) {
    return (
      <>
        <p className="text-[0.9375rem] leading-snug text-soft">Tap someone to meet them.</p>
        <ReadyMadeList seatView={sight} />
        <Fold summary="Make your own, or wait">
          {help}
          {answers}
        </Fold>
      </>
    );
  }
  return (
    <>
      {screens.Exhibit && <screens.Exhibit sight={sight} turn={turn} />}
      {help}
      {answers}
    </>
  );
}
