import type { Metadata } from "next";
import { MailTroubleNote } from "@/components/mail/mail-warning";
import { Invitations } from "@/components/membership/invitations";
import { screensFor } from "@/components/registry";
import { Boundaries } from "@/components/safety/boundaries";
import { PausedBanner } from "@/components/safety/paused";
import { SceneNotes } from "@/components/scenes/scene-notes";
import { CatchUpPanel } from "@/components/table/catch-up";
import { Composer } from "@/components/table/composer";
import { Live } from "@/components/table/live";
import { PostedMoveLink } from "@/components/table/posted-move";
import { SeatSwitch } from "@/components/table/seat-switch";
import { Sheets } from "@/components/table/sheets";
import { isMyTurn, statusOf } from "@/components/table/status";
import { TurnPanel } from "@/components/table/turn-panel";
import { channelsOf, Tabs } from "@/components/timeline/tabs";
import { Timeline } from "@/components/timeline/timeline";
import { readTablePage } from "@/lib/table/page";
import { EarlyScroll } from "./early-scroll";
import { GameFrame } from "./frame";
import { requireSeat } from "./seat";
import { switchSeat } from "./switch-seat";

export async function generateMetadata({ params }: PageProps<"/games/[id]">): Promise<Metadata> {
  const { seatView } = await requireSeat((await params).id);
  return { title: `${isMyTurn(seatView) ? "Your turn · " : ""}${seatView.game.title}` };
}

export default async function TablePage({ params, searchParams }: PageProps<"/games/[id]">) {
  const [{ id }, { tab, from }] = await Promise.all([params, searchParams]);
  const { services, table, seat, seatView } = await requireSeat(id);
  const channel = channelsOf(seatView).find((name) => name === tab) ?? "story";
  const screens = screensFor(seatView.game.ruleset);
  const place = {
    channel,
    from: typeof from === "string" ? from : undefined,
    now: services.now(),
    histories: screens.portrayed?.(seatView),
  };
  const page = await readTablePage(services.db, table, seat, place);
  const { timeline, unread, catchUp, drafts, mailTrouble, claims, invitations, scenes, ...texts } =
    page;
  const screenProps = { sight: seatView, ...texts };
  const isSetup = seatView.game.phase === "setup" && channel === "story";

  // Keyed by seat, so that switching practice seats resets any half-filled form.
  return (
    <GameFrame gameId={id} drafts={drafts} isTable>
      <Sheets
        status={statusOf(seatView)}
        isMyTurn={isMyTurn(seatView)}
        shortcut={<PostedMoveLink screens={screens} seatView={seatView} bare />}
        mats={<screens.Mats key={seat.id} {...screenProps} />}
        turn={
          <>
            {seatView.game.kind === "practice" && (
              <SeatSwitch seatView={seatView} action={switchSeat} />
            )}
            <MailTroubleNote trouble={mailTrouble} />
            <TurnPanel
              key={seat.id}
              screens={screens}
              claims={claims}
              blocks={timeline.blocks}
              {...screenProps}
            />
            <SceneNotes seatView={seatView} notes={catchUp.notes} />
          </>
        }
      >
        <h1 className="sr-only">{seatView.game.title}</h1>
        <div className="sticky top-14 z-10 border-b border-line bg-ground">
          <Tabs seatView={seatView} current={channel} unread={unread} />
          <PausedBanner seatView={seatView} />
        </div>
        <div
          key={seat.id}
          className="mx-auto max-w-[39rem] space-y-8 px-4 pt-5 pb-32 desk:px-6 desk:pb-16"
        >
          {isSetup && seatView.me.role === "gm" && (
            <Invitations open={invitations} origin={services.settings.origin} />
          )}
          {isSetup && <screens.Setup {...screenProps} />}
          {isSetup && <Boundaries boundaries={catchUp.boundaries} mayRemove={false} />}
          {channel === "story" && <CatchUpPanel seatView={seatView} catchUp={catchUp} />}
          <Timeline seatView={seatView} channel={channel} page={timeline} scenes={scenes} />
          <Composer screens={screens} seatView={seatView} channel={channel} />
        </div>
        {!isSetup && <EarlyScroll />}
      </Sheets>
      <p role="status" className="sr-only">
        {statusOf(seatView)}
      </p>
      <Live pulse={seatView.pulse} start={timeline.start} />
    </GameFrame>
  );
}
