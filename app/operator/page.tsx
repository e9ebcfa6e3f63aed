import type { Metadata } from "next";
import { Suspense } from "react";
import { SiteBar } from "@/app/_site-bar/site-bar";
import { Checks, Checking } from "@/components/operator/checks";
import { Limits } from "@/components/operator/limits";
import { Outbox } from "@/components/operator/outbox";
import { Storage } from "@/components/operator/storage";
import { Suspensions } from "@/components/operator/suspensions";
import { Form } from "@/components/ui/form";
import { Page } from "@/components/ui/page";
import { Panel } from "@/components/ui/panel";
import { examine } from "@/lib/doctor/examine";
import { count } from "@/lib/engine/phrase";
import { readOutboxReport } from "@/lib/operator/outbox";
import { readSiteUsage } from "@/lib/operator/storage";
import { readSuspended } from "@/lib/operator/suspend";
import { liveServices } from "@/lib/platform/services";
import { mailMe, restore, suspend } from "./actions";
import { requireOperator } from "./require-operator";

export const metadata: Metadata = { title: "Your site" };

export default async function OperatorPage() {
  const { email } = await requireOperator();
  const { db, settings, now } = liveServices();
  const [usage, outbox, suspended] = await Promise.all([
    readSiteUsage(db),
    readOutboxReport(db, now()),
    readSuspended(db),
  ]);
  const holds = `${count(usage.accountCount, "account")} and ${count(usage.gameCount, "game")}`;
  return (
    <>
      <SiteBar />
      <Page title="Your site" lead={`${new URL(settings.origin).host} has ${holds}.`}>
        <p className="text-soft">
          {settings.signUp === "open"
            ? "Anyone can make an account. To keep it to people who are invited to a game, set VIGIL_SIGN_UP to “invited”."
            : "Only operators, and people who are invited to a game, can make an account."}
        </p>
        <Panel title="Is it working?">
          <Suspense fallback={<Checking />}>
            <Examined />
          </Suspense>
          {settings.smtpUrl && (
            <Form action={mailMe} submit="Send me a test mail" done={`Sent to ${email}.`} />
          )}
        </Panel>
        <Outbox report={outbox} />
        <Storage usage={usage} capMb={settings.storageMb} now={now()} />
        <Suspensions
          suspended={suspended}
          suggestions={usage.accounts.flatMap((it) => (it.isSuspended ? [] : it.email))}
          suspend={suspend}
          restore={restore}
        />
        <Limits settings={settings} />
      </Page>
    </>
  );
}

/** The checks can take ten seconds, so the rest of the page doesn't wait for them. */
async function Examined() {
  return <Checks findings={await examine(liveServices())} />;
}
