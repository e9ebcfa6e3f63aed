import type { Metadata } from "next";
import { SiteBar } from "@/app/_site-bar/site-bar";
import { ButtonLink } from "@/components/ui/button";
import { ActionForm } from "@/components/ui/form";
import { Page } from "@/components/ui/page";
import { Submit } from "@/components/ui/submit";
import { database } from "@/db/connection";
import { findSubscription } from "@/lib/mail/preferences/subscription";
import { changeSubscription } from "./actions";

export const metadata: Metadata = { title: "Unsubscribe", robots: { index: false } };

export default async function Unsubscribe({ params }: { params: Promise<{ token: string }> }) {
  const { token } = await params;
  const subscription = await findSubscription(database(), token);
  if (!subscription) {
    return (
      <>
        <SiteBar />
        <Page
          title="Nothing to unsubscribe from"
          lead="This link belongs to no seat at any table. If you have left the game, its mail has already stopped; otherwise, check that the whole link was copied."
        >
          <ButtonLink href="/">Your games</ButtonLink>
        </Page>
      </>
    );
  }

  const { gameId, title, isSubscribed } = subscription;
  return (
    <>
      <SiteBar />
      <Page
        title={isSubscribed ? `Stop the mail from ${title}?` : `No more mail from ${title}`}
        lead="You keep your seat, and your turns still show on Vigil’s front page. Their deadlines run whether or not you are reminded."
      >
        <ActionForm action={changeSubscription} className="flex flex-wrap gap-3">
          <input type="hidden" name="token" value={token} />
          <input type="hidden" name="mail" value={isSubscribed ? "off" : "on"} />
          <Submit look={isSubscribed ? "primary" : "plain"}>
            {isSubscribed ? "Unsubscribe" : "Turn mail back on"}
          </Submit>
          <ButtonLink href={`/games/${gameId}/mail`} look="quiet">
            Get less mail instead
          </ButtonLink>
        </ActionForm>
      </Page>
    </>
  );
}
