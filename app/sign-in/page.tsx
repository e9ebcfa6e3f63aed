import { redirect } from "next/navigation";
import { currentUser } from "@/app/_request/session";
import { Problem } from "@/components/ui/notice";
import { Page, TopBar } from "@/components/ui/page";
import { returnPath } from "@/lib/accounts/sign-in";
import { SignInForm } from "./form";

export const metadata = { title: "Sign in" };

export default async function SignInPage({ searchParams }: PageProps<"/sign-in">) {
  const { next, error } = await searchParams;
  if (await currentUser()) redirect(returnPath(next));
  return (
    <>
      <TopBar />
      <Page
        title="Sign in"
        lead="There is no password. We mail you a link, whether you are new or not."
      >
        {error && (
          <Problem>That link has been used, or is over a day old. Ask for a new one.</Problem>
        )}
        <SignInForm next={returnPath(next)} />
      </Page>
    </>
  );
}
