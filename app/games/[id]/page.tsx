import type { Metadata } from "next";
import { Fragment } from "react";
import { MailTroubleNote } from "@/components/mail/mail-warning";
import { Invitations } from "@/components/membership/invitations";
import { screensFor } from "@/components/registry";
import { Boundaries } from "@/components/safety/boundaries";
import { PausedBanner } from "@/components/safety/paused";
import { SceneNotes } from "@/components/scenes/scene-notes";
import { CatchUpPanel } from "@/components/table/catch-up";
import { TalkBox } from "@/components/table/composer";
import { Foot } from "@/components/table/foot";
import { TableLayout, TurnLink } from "@/components/table/layout";
import { Live } from "@/components/table/live";
import { SeatSwitch } from "@/components/table/seat-switch";
import { isMyTurn } from "@/components/table/status";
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
  const { absence } = catchUp;
  const arrival =
    absence && channel === "story"
      ? {
          above: absence.firstId,
          node: <CatchUpPanel screens={screens} catchUp={catchUp} {...screenProps} />,
        }
      : undefined;

  // Keyed by seat, so that switching practice seats resets any half-filled form.
  return (
    <GameFrame gameId={id} drafts={drafts} isTable>
      <TableLayout
        top={
          <>
            <Tabs seatView={seatView} current={channel} unread={unread} />
            {screens.Glance && <screens.Glance {...screenProps} />}
            <PausedBanner seatView={seatView} />
          </>
        }
        status={<TurnLink seatView={seatView} channel={channel} />}
        mats={
          <Fragment key={seat.id}>
            <SceneNotes seatView={seatView} notes={catchUp.notes} />
            <screens.Mats {...screenProps} />
          </Fragment>
        }
      >
        <Fragment key={seat.id}>
          <h1 className="sr-only">{seatView.game.title}</h1>
          {isSetup && seatView.me.role === "gm" && (
            <Invitations open={invitations} origin={services.settings.origin} />
          )}
          {isSetup && <screens.Setup {...screenProps} />}
          {isSetup && <Boundaries boundaries={catchUp.boundaries} mayRemove={false} />}
          <Timeline
            seatView={seatView}
            channel={channel}
            page={timeline}
            scenes={scenes}
            arrival={arrival}
          />
          {channel === "story" ? (
            <Foot screens={screens} claims={claims} blocks={timeline.blocks} {...screenProps}>
              {seatView.game.kind === "practice" && (
                <SeatSwitch seatView={seatView} action={switchSeat} />
              )}
              <MailTroubleNote trouble={mailTrouble} />
            </Foot>
          ) : (
            <TalkBox seatView={seatView} channel={channel} />
          )}
        </Fragment>
      </TableLayout>
      <EarlyScroll />
      <Live pulse={seatView.pulse} start={timeline.start} />
    </GameFrame>
  );
}
