import { OrphanedMoveDrafts } from "@/components/drafts/orphaned-drafts";
import { Offers } from "@/components/offers/offers";
import { draftName } from "@/components/offers/values";
import { SeatNotices } from "@/components/pace/seat-notices";
import { TurnControls } from "@/components/pace/turn-controls";
import { FirstScene, SceneControls } from "@/components/scenes/scene-controls";
import { CommandButton } from "@/components/seat/command-button";
import { TurnLine } from "@/components/seat/turn-line";
import { ButtonLink } from "@/components/ui/button";
import { Panel } from "@/components/ui/panel";
import { Section } from "@/components/ui/section";
import { When } from "@/components/ui/when";
import type { PendingClaim } from "@/lib/awards/queue";
import type { TurnView } from "@/lib/game/seat-view";
import { inScene } from "@/lib/game/turn-scene";
import type { Block } from "@/lib/timeline/page";
import { MyTurn } from "./my-turn";
import { PostedMoveLink } from "./posted-move";
import type { RulesetScreens, ScreenProps } from "./screens";

interface TurnPanelProps extends ScreenProps {
  screens: RulesetScreens;
  claims: PendingClaim[];
  /** The page of the timeline beside it. */
  blocks?: Block[];
}

/** The seat's own turns first, then its optional moves and whom the game is waiting for. */
export function TurnPanel({ screens, claims, blocks = [], ...screenProps }: TurnPanelProps) {
  const seatView = screenProps.sight;
  const { game, me, offers } = seatView;
  const mine = seatView.turns.filter((turn) => turn.seatId === me.id);
  const others = seatView.turns.filter((turn) => turn.seatId !== me.id);
  const optional = offers.filter((offer) => !offer.turnId && !screens.places(offer, seatView));
  const isGm = me.role === "gm";
  // Claims go first when they could change the decision at hand.
  const rank = ({ kind }: TurnView): number =>
    kind === "claims" && mine.some((turn) => turn.weighsAwards) ? 0 : 1;
  // Calling Challenges is most of what a GM does, and the list of who is awaited can be long.
  const leadsWithMoves = isGm && game.phase === "play";
  const youCan = optional.length > 0 && (
    <Section title="You can">
      <Offers offers={optional} />
    </Section>
  );

  return (
    <>
      <SeatNotices seatView={seatView} />
      {mine
        .toSorted((a, b) => rank(a) - rank(b))
        .map((turn) => {
          const own = screens.answers?.[turn.kind];
          return (
            <MyTurn
              key={turn.id}
              seatView={seatView}
              turn={turn}
              claims={claims}
              block={blocks.find(({ thread }) => thread && thread.id === turn.threadId)}
              exhibit={screens.Exhibit && <screens.Exhibit sight={seatView} turn={turn} />}
            >
              {own && <own.Answer {...screenProps} />}
            </MyTurn>
          );
        })}
      {game.phase === "finished" && (
        <Panel lit title="The story is told">
          <ButtonLink href={`/games/${game.id}/story`} look="primary" className="w-full">
            Read the book
          </ButtonLink>
        </Panel>
      )}
      {seatView.canTakeBack && (
        <div className="flex flex-wrap gap-2">
          <CommandButton command="takeBack" input={{}} small>
            Take back my last move
          </CommandButton>
        </div>
      )}
      <OrphanedMoveDrafts live={offers.map(draftName)} />
      <PostedMoveLink screens={screens} seatView={seatView} />
      <screens.Stage {...screenProps} />
      {game.phase === "setup" && isGm && <FirstScene />}
      {leadsWithMoves && youCan}
      {others.length > 0 && (
        <Section title={mine.length > 0 ? "Meanwhile" : "Nothing needs you now"}>
          <ul className="space-y-2">
            {others.map((turn) => (
              <li key={turn.id}>
                <TurnLine seatView={seatView} turn={turn} />
                <p className="text-sm text-soft">
                  since <When at={turn.openedAt} />
                  {inScene(seatView, turn)}
                </p>
                <TurnControls seatView={seatView} turn={turn} />
              </li>
            ))}
          </ul>
        </Section>
      )}
      {!leadsWithMoves && youCan}
      {game.phase === "play" && <SceneControls seatView={seatView} />}
      {isGm && game.phase === "epilogue" && (
        <div className="flex flex-wrap gap-2">
          <CommandButton
            command="closeBook"
            input={{}}
            warning="Epilogues that haven't been written will be left out."
            small
          >
            Close the book now
          </CommandButton>
        </div>
      )}
    </>
  );
}
