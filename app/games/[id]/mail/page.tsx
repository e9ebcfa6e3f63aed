import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { PushSettings } from "@/app/_push/push-settings";
import { AutoRefresh } from "@/components/mail/auto-refresh";
import { DiscordPanel } from "@/components/mail/discord-panel";
import { MailList } from "@/components/mail/mail-list";
import { MailWarning } from "@/components/mail/mail-warning";
import { PreferencesForm } from "@/components/mail/preferences-form";
import { Empty } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { readDiscordPing } from "@/lib/mail/discord/pings";
import { isAnnouncing, readDiscordStatus } from "@/lib/mail/discord/status";
import { longestWait } from "@/lib/mail/preferences/hours";
import { readPreferences } from "@/lib/mail/preferences/preferences";
import { readShownMail } from "@/lib/mail/sending/shown";
import { timeZonesWith } from "@/lib/platform/time-zones";
import { GameFrame } from "../frame";
import { requireUnguidedSeat, type Seated } from "../seat";
import { saveMailSettings } from "./actions";

export const metadata: Metadata = { title: "Mail" };

interface MailPageProps {
  params: Promise<{ id: string }>;
  searchParams: Promise<{ mail?: string | string[] }>;
}

export default async function MailPage({ params, searchParams }: MailPageProps) {
  const [{ id }, { mail }] = await Promise.all([params, searchParams]);
  const seated = await requireUnguidedSeat(id);
  return (
    <GameFrame gameId={id}>
      {seated.seatView.game.kind === "practice"
        ? await practiceMail(seated, mail)
        : await settings(seated)}
    </GameFrame>
  );
}

async function practiceMail({ services, seatView }: Seated, openId: string | string[] | undefined) {
  const mails = await readShownMail(services.db, seatView.game.id, 40);
  return (
    <Page title="Mail" lead="A practice table sends none. This is what each seat would have got.">
      <AutoRefresh times={3} />
      {mails.length === 0 ? (
        <Empty>Nothing yet. Take a turn at the table, and the next seat’s mail appears here.</Empty>
      ) : (
        <MailList mails={mails} path={`/games/${seatView.game.id}/mail`} openId={openId} />
      )}
    </Page>
  );
}

async function settings({ services, user, seat, seatView: { game } }: Seated) {
  const { gameId, id: seatId } = seat;
  const [saved, discord, isTrying, ping] = await Promise.all([
    readPreferences(services.db, seat.member.id),
    readDiscordStatus(services.db, gameId),
    isAnnouncing(services.db, gameId),
    readDiscordPing(services.db, seat.member.id),
  ]);
  if (!saved) notFound();
  const hasTurns = seat.role !== "spectator" && game.phase !== "finished";
  return (
    <Page title="Mail" lead={`Vigil writes to ${user.email}.`}>
      <MailWarning userId={user.id} />
      <PreferencesForm
        saved={saved}
        timeZones={timeZonesWith(saved.timeZone)}
        turnHours={hasTurns ? game.turnHours : null}
        savedWait={longestWait(saved.level, saved)}
        action={saveMailSettings.bind(null, { gameId, seatId })}
      />
      {/* After the form, whose button would seem to save this panel's choice too. */}
      <PushSettings />
      {isTrying && <AutoRefresh times={10} />}
      <DiscordPanel status={discord} isGm={seat.role === "gm"} ping={hasTurns ? ping : null} />
    </Page>
  );
}
