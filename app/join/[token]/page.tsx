import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { currentUser } from "@/app/_request/session";
import { SiteBar } from "@/app/_site-bar/site-bar";
import { SignInForm } from "@/app/sign-in/form";
import { PitchSheet } from "@/components/pitch/pitch";
import { Accent } from "@/components/ui/accent";
import { Form } from "@/components/ui/form";
import { Page } from "@/components/ui/page";
import { database } from "@/db/connection";
import { linkPreview } from "@/lib/pitch/link-preview";
import { liveServices } from "@/lib/platform/services";
import { readWelcome } from "@/lib/seats/invitation-page";
import { join } from "./actions";

export async function generateMetadata({ params }: PageProps<"/join/[token]">): Promise<Metadata> {
  const welcome = await readWelcome(database(), (await params).token);
  const hidden = { title: "An invitation", robots: { index: false, follow: false } };
  if (!welcome.ok) return hidden;
  const preview = linkPreview(welcome.value.pitch);
  const images = `${liveServices().settings.origin}/apple-icon.png`;
  return {
    ...hidden,
    description: preview.description,
    openGraph: { ...preview, siteName: "Vigil", type: "website", images },
    twitter: { card: "summary" },
  };
}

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
  const { gameId, isSeated, pitch, role, email } = welcome.value;
  if (isSeated) redirect(`/games/${gameId}`);
  return (
    <>
      <Accent ruleset={pitch.ruleset.id} />
      <SiteBar />
      <Page
        title={pitch.title}
        lead={
          <>
            {pitch.gm ? `${pitch.gm} invites you` : "You are invited"} to{" "}
            {role === "player" ? "play" : "watch"} <cite>{pitch.ruleset.title}</cite>, a story game
            written in turns. You needn’t know the rules.
          </>
        }
      >
        <PitchSheet pitch={pitch} />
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
