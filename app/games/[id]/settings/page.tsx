import type { Metadata } from "next";
import { LanguageForm } from "@/components/book/language-form";
import { AutoRefresh } from "@/components/mail/auto-refresh";
import { Invitations } from "@/components/membership/invitations";
import { NameForm, TitleForm } from "@/components/membership/name-forms";
import { SeatList } from "@/components/membership/seat-list";
import { SeatTokens } from "@/components/membership/seat-tokens";
import { AwayForm } from "@/components/pace/away-form";
import { PaceForm } from "@/components/pace/pace-form";
import { SeatNotices } from "@/components/pace/seat-notices";
import { ActionForm } from "@/components/ui/form";
import { Page } from "@/components/ui/page";
import { Fold, Panel } from "@/components/ui/panel";
import { Submit } from "@/components/ui/submit";
import { languagesWith } from "@/lib/book/language";
import { count } from "@/lib/engine/phrase";
import { GRACE_HOURS } from "@/lib/game/deadlines";
import type { SeatView } from "@/lib/game/seat-view";
import { SILENT_DAYS } from "@/lib/game/succession";
import { readReach } from "@/lib/mail/outbox/reach";
import { lengthOfTime } from "@/lib/pace/wording";
import { invitationPath, openInvitations, seatOffers } from "@/lib/seats/invitations";
import { listSeatTokens } from "@/lib/seats/tokens";
import { GameFrame } from "../frame";
import { requireUnguidedSeat } from "../seat";
import { leave } from "./leave";
import { createToken, revokeToken } from "./tokens";

export const metadata: Metadata = { title: "People and pace" };

export default async function SettingsPage({ params }: { params: Promise<{ id: string }> }) {
  const { services, table, seat, seatView } = await requireUnguidedSeat((await params).id);
  const { game, me } = seatView;
  const { origin } = services.settings;
  const { language } = table.game;
  const isGm = me.role === "gm";
  const isReal = game.kind === "real";
  const isRunning = isReal && game.phase !== "finished";
  const invitations = await openInvitations(services.db, seat);
  const reach = await readReach(services.db, seat, services.now());
  const mailWaits = seatView.seats
    .filter(({ role }) => role === "player")
    .map(({ id, name }) => ({ name, hours: reach.seats[id]?.wait.hours ?? 0 }));
  const offers = (await seatOffers(services.db, seat)).map(({ id, seatId, email, token }) => {
    return {
      id,
      seatId,
      email,
      url: origin + invitationPath({ token }),
      mailing: reach.invitations[id],
    };
  });
  const tokens = await listSeatTokens(services.db, seat.member.id);
  const place = { gameId: game.id, seatId: me.id };

  return (
    <GameFrame gameId={game.id}>
      <Page title="People and pace" lead={paceOf(seatView)}>
        {Object.values(reach.invitations).includes("sending") && <AutoRefresh times={10} />}
        <SeatNotices seatView={seatView} />
        <SeatList
          seatView={seatView}
          offers={offers}
          reach={reach.seats}
          silentDays={SILENT_DAYS}
        />
        {isGm && isReal && (
          <Invitations open={invitations} mailings={reach.invitations} origin={origin} />
        )}
        {isGm && isRunning && (
          <Panel title="Pace">
            <PaceForm game={game} graceHours={GRACE_HOURS} mailWaits={mailWaits} />
          </Panel>
        )}
        {isRunning && me.role !== "spectator" && (
          <Panel title="Going away?">
            <p className="text-soft">
              The table sees until when, and your clocks stop. You can still post.
            </p>
            <AwayForm />
          </Panel>
        )}
        <Panel title={isGm ? "Names and language" : "Names"}>
          <NameForm current={me.name} />
          {isGm && <TitleForm current={game.title} />}
          {isGm && <LanguageForm current={language} languages={languagesWith(language)} />}
        </Panel>
        <Fold
          summary={`Bots and scripts${tokens.length > 0 ? ` (${count(tokens.length, "token")})` : ""}`}
        >
          <SeatTokens
            key={me.id}
            tokens={tokens}
            url={`${origin}/api/v1/games/${game.id}`}
            create={createToken.bind(null, place)}
            revoke={revokeToken.bind(null, place)}
          />
        </Fold>
        {isReal && (
          <Fold summary="Leave this game">
            <p>
              Your posts stay in the story, but you can no longer read it.{" "}
              {me.role === "player" && "Play goes on, and your seat can be given to someone new."}
              {isGm && isRunning && "While you have players, hand the game over first."}
            </p>
            <ActionForm action={leave} className="space-y-2">
              <input type="hidden" name="game" value={game.id} />
              <input type="hidden" name="seat" value={me.id} />
              <Submit look="danger">Leave for good</Submit>
            </ActionForm>
          </Fold>
        )}
      </Page>
    </GameFrame>
  );
}

function paceOf({ game, gmTitle }: SeatView): string {
  if (game.phase === "finished") return "The story is told, so no clock is running.";
  if (game.turnHours === null) return "This table has no deadlines.";
  const missed = game.autoDefault ? "takes its safe default" : `waits for the ${gmTitle}`;
  return `Each turn has ${lengthOfTime(game.turnHours)}. A missed one ${missed}.`;
}
