import { redirect } from "next/navigation";
import { currentUser } from "@/app/_request/session";
import { SiteBar } from "@/app/_site-bar/site-bar";
import { SignInForm } from "@/app/sign-in/form";
import { Form } from "@/components/ui/form";
import { Page } from "@/components/ui/page";
import { database } from "@/db/connection";
import { readWelcome } from "@/lib/seats/invitation-page";
import { join } from "./actions";

export const metadata = { title: "An invitation" };

export default async function JoinPage({ params }: PageProps<"/join/[token]">) {
  const [{ token }, user] = await Promise.all([params, currentUser()]);
  const welcome = await readWelcome(database(), token, user?.id);
  if (!welcome.ok) {
    return (
      <>
        <SiteBar />
        <Page title="This door is shut" lead={welcome.message} />
      </>
    );
  }
  const { gameId, isSeated, title, gm, game, pitch, role, email } = welcome.value;
  if (isSeated) redirect(`/games/${gameId}`);
  return (
    <>
      <SiteBar />
      <Page
        title={title}
        lead={
          <>
            {gm} invites you to {role === "player" ? "play" : "watch"} <cite>{game}</cite>, by post.{" "}
            {pitch}
          </>
        }
      >
        {user ? (
          <Form
            layout="one-field"
            action={join}
            field={{ name: "name", label: "Your name at the table", defaultValue: user.name ?? "" }}
            submit={role === "player" ? "Take a seat" : "Watch the game"}
          >
            <input type="hidden" name="token" value={token} />
          </Form>
        ) : (
          <>
            <p>First, sign in. There is no password, and the link brings you back here.</p>
            <SignInForm next={`/join/${token}`} address={email ?? undefined} />
          </>
        )}
      </Page>
    </>
  );
}
