import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { ForgetDrafts } from "@/components/accounts/forget-drafts";
import { ButtonLink } from "@/components/ui/button";
import { Page, TopBar } from "@/components/ui/page";
import { readAccount } from "@/lib/accounts/profile";
import { isId } from "@/lib/platform/ids";
import { liveServices } from "@/lib/platform/services";

export const metadata: Metadata = { title: "Account deleted" };

export default async function DeletedPage({ searchParams }: PageProps<"/account/deleted">) {
  const { of: userId } = await searchParams;
  const { db, now } = liveServices();
  // Following a link to this page must not erase the drafts of an account that still exists.
  if (!isId(userId) || (await readAccount(db, userId, now()))) redirect("/account");
  return (
    <>
      <TopBar />
      <Page
        title="Your account is deleted"
        lead="Thank you for the stories. No more mail will come."
      >
        <ForgetDrafts userId={userId} />
        <ButtonLink href="/">To the front page</ButtonLink>
      </Page>
    </>
  );
}
