import { Problem } from "@/components/ui/notice";
import { Page, TopBar } from "@/components/ui/page";
import { callbackPath } from "@/lib/accounts/sign-in";
import { ConfirmForm } from "./form";

export const metadata = { title: "Sign in" };

/** Mail scanners open links but don't press buttons, so only the button uses up the token. */
export default async function ConfirmPage({ searchParams }: PageProps<"/sign-in/confirm">) {
  const query = await searchParams;
  const text = (name: string): string => String(query[name] ?? "");
  const link = { token: text("token"), email: text("email"), callbackUrl: text("callbackUrl") };
  return (
    <>
      <TopBar />
      <Page
        title="Nearly there"
        lead={`You are signing in as ${String(query.email ?? "yourself")}.`}
      >
        {"again" in query && (
          <Problem>Vigil couldn’t sign you in just now. Try again in a moment.</Problem>
        )}
        <ConfirmForm link={link} next={callbackPath(link.callbackUrl)} />
        <p className="text-soft">
          This signs in the browser that you see now. For another one, or for Vigil on your home
          screen, type the mail’s code there instead.
        </p>
      </Page>
    </>
  );
}
