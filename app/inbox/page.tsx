import type { Metadata } from "next";
import { requireLocal } from "@/app/_request/local-guard";
import { SiteBar } from "@/app/_site-bar/site-bar";
import { AutoRefresh } from "@/components/mail/auto-refresh";
import { MailList } from "@/components/mail/mail-list";
import { Empty } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { database } from "@/db/connection";
import { readShownMail } from "@/lib/mail/sending/shown";

export const metadata: Metadata = { title: "Local inbox" };

export default async function Inbox({
  searchParams,
}: {
  searchParams: Promise<{ mail?: string | string[] }>;
}) {
  await requireLocal();
  const [{ mail }, mails] = await Promise.all([searchParams, readShownMail(database(), null)]);
  return (
    <>
      <SiteBar />
      <Page
        title="Local inbox"
        lead="On this computer Vigil sends no mail. Everyone’s arrives here."
      >
        <AutoRefresh />
        {mails.length === 0 ? (
          <Empty>Nothing yet. Sign in with any address, and its link appears here.</Empty>
        ) : (
          <MailList mails={mails} path="/inbox" openId={mail} />
        )}
      </Page>
    </>
  );
}
