import Link from "next/link";
import { redirect } from "next/navigation";
import { currentUser, currentUserOrGuest } from "@/app/_request/session";
import { Problem } from "@/components/ui/notice";
import { Page, TopBar } from "@/components/ui/page";
import { settings } from "@/lib/platform/settings";
import { StepLink } from "./destination";
import { SignInForm } from "./form";
import { journeyOf } from "./journey";

export const metadata = { title: "Sign in" };

export default async function SignInPage({ searchParams }: PageProps<"/sign-in">) {
  const query = await searchParams;
  const journey = journeyOf(query);
  if (await currentUser()) redirect(journey.next);
  const isGuest = (await currentUserOrGuest()) !== null;
  return (
    <>
      <TopBar />
      <Page
        title="Sign in"
        lead={
          settings().signUp === "open"
            ? "There is no password. We mail you a link and a code, whether you are new or not."
            : "There is no password. We mail you a link and a code. If you are new here, you need an invitation to a game."
        }
      >
        {query.error && (
          <Problem>That link has been used, or is over a day old. Ask for a new one.</Problem>
        )}
        <SignInForm {...journey} />
        <p className="text-soft">
          <StepLink to="code" next={journey.next}>
            I already have a code
          </StepLink>
        </p>
        {isGuest && (
          <p className="text-sm text-soft">
            Signing in leaves{" "}
            <Link href="/try" prefetch={false} className="link">
              your guided story
            </Link>{" "}
            behind. To keep its book, download it first.
          </p>
        )}
      </Page>
    </>
  );
}
