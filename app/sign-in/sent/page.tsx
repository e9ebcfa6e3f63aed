import Link from "next/link";
import { isLocal } from "@/app/_request/local-guard";
import { ButtonLink } from "@/components/ui/button";
import { Note } from "@/components/ui/notice";
import { Page, TopBar } from "@/components/ui/page";
import { settings } from "@/lib/platform/settings";

export const metadata = { title: "Check your mail" };

export default async function SentPage() {
  return (
    <>
      <TopBar />
      <Page title="Check your mail" lead="Your link is on its way. It works once, and for a day.">
        {settings().localKey && (
          <Note>
            Vigil is running on this computer alone, so its mail goes to an inbox page. The link
            that Vigil printed when it started unlocks it.
          </Note>
        )}
        {(await isLocal()) && (
          <ButtonLink href="/inbox" look="primary" className="w-full">
            Open the inbox
          </ButtonLink>
        )}
        <p className="text-soft">
          Nothing there? {settings().localKey ? "Wait a moment" : "Look in your spam folder"}, or{" "}
          <Link href="/sign-in" className="link">
            try another address
          </Link>
          .
        </p>
      </Page>
    </>
  );
}
