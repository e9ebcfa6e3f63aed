import type { Metadata } from "next";
import { currentUser } from "@/app/_request/session";
import { SiteBar } from "@/app/_site-bar/site-bar";
import { ButtonLink } from "@/components/ui/button";
import { Form } from "@/components/ui/form";
import { Page } from "@/components/ui/page";
import { addressAwaiting } from "@/lib/accounts/change-address";
import { liveServices } from "@/lib/platform/services";
import { confirmAddress } from "../actions";

export const metadata: Metadata = { title: "Your new address" };

/** Mail scanners open links but don't press buttons, so only the button changes anything. */
export default async function ConfirmAddressPage({ searchParams }: PageProps<"/account/confirm">) {
  const token = String((await searchParams).token ?? "");
  const user = await currentUser();
  const awaiting = user && (await addressAwaiting(liveServices(), user.id, token));
  const here = `/account/confirm?${new URLSearchParams({ token })}`;
  return (
    <>
      <SiteBar />
      {!awaiting ? (
        <Page
          title="Your new address"
          lead="Open this link in the browser where you asked for it, or sign in here with your old address."
        >
          <ButtonLink href={`/sign-in?next=${encodeURIComponent(here)}`} look="primary">
            Sign in with my old address
          </ButtonLink>
        </Page>
      ) : awaiting.ok ? (
        <Page
          title="Your new address"
          lead={`From now on you will sign in, and get your mail, at ${awaiting.value} instead of ${user.email}.`}
        >
          <Form action={confirmAddress} submit="Use this address" look="primary">
            <input type="hidden" name="token" value={token} />
          </Form>
        </Page>
      ) : (
        <Page title="That link doesn’t work" lead={awaiting.message}>
          <ButtonLink href="/account">Your account</ButtonLink>
        </Page>
      )}
    </>
  );
}
