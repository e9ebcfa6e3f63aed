import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { currentUser } from "@/app/_request/session";
import { SiteBar } from "@/app/_site-bar/site-bar";
import { PitchSheet } from "@/components/pitch/pitch";
import { Accent } from "@/components/ui/accent";
import { Page } from "@/components/ui/page";
import { database } from "@/db/connection";
import { linkPreview } from "@/lib/pitch/link-preview";
import { liveServices } from "@/lib/platform/services";
import { readWelcome } from "@/lib/seats/invitation-page";
import { WayBack, WayIn } from "./way-in";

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

export default async function JoinPage({ params, searchParams }: PageProps<"/join/[token]">) {
  const [{ token }, query, user] = await Promise.all([params, searchParams, currentUser()]);
  const welcome = await readWelcome(database(), token, user?.id);
  if (!welcome.ok) {
    return (
      <>
        <SiteBar />
        <Page title="This door is shut" lead={welcome.message}>
          {welcome.code !== "not-found" && <WayBack token={token} />}
        </Page>
      </>
    );
  }
  const { gameId, isSeated, pitch, role } = welcome.value;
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
        <WayIn token={token} pass={String(query.pass ?? "")} welcome={welcome.value} />
      </Page>
    </>
  );
}
