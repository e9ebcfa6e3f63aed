import { redirect } from "next/navigation";
import { isLocal } from "@/app/_request/local-guard";
import { currentUser } from "@/app/_request/session";
import { ButtonLink } from "@/components/ui/button";
import { Note } from "@/components/ui/notice";
import { Page, TopBar } from "@/components/ui/page";
import { settings } from "@/lib/platform/settings";
import { StepLink } from "../destination";
import { journeyOf } from "../journey";
import { CodeForm } from "./code-form";

export const metadata = { title: "Check your mail" };

export default async function SentPage({ searchParams }: PageProps<"/sign-in/sent">) {
  const journey = journeyOf(await searchParams);
  const { next, address } = journey;
  const [user, hasInbox] = await Promise.all([currentUser(), isLocal()]);
  // They have used the link in another tab, or have come Back.
  if (address && user?.email === address) redirect(next);
  const { localKey } = settings();
  return (
    <>
      <TopBar />
      <Page
        title="Check your mail"
        lead={
          address ? (
            <>
              A mail is on its way to <strong className="wrap-anywhere text-ink">{address}</strong>.
              Open its link, or type its code here.
            </>
          ) : (
            "Open the link in Vigil’s mail, or type its code here."
          )
        }
      >
        {localKey && (
          <Note>
            Vigil is running on this computer alone, so its mail goes to an inbox page. The link
            that Vigil printed when it started unlocks it.
          </Note>
        )}
        {hasInbox && (
          <ButtonLink href="/inbox" look="primary" className="w-full">
            Open the inbox
          </ButtonLink>
        )}
        <CodeForm {...journey} isMain={!hasInbox} />
        <p className="text-soft">
          Nothing there? {localKey ? "Wait a moment" : "Look in your spam folder"}, or{" "}
          <StepLink to="address" {...journey}>
            ask again or try another address
          </StepLink>
          .
        </p>
      </Page>
    </>
  );
}
