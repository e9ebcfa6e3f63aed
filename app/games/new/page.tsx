import { randomUUID } from "node:crypto";
import { requireUser } from "@/app/_request/session";
import { SiteBar } from "@/app/_site-bar/site-bar";
import { NewGameForm } from "@/components/membership/new-game-form";
import type { Values } from "@/components/offers/values";
import { Page } from "@/components/ui/page";
import { rulesets } from "@/lib/rulesets/registry";
import { startGame } from "./actions";

export const metadata = { title: "Start a game" };

export default async function NewGamePage() {
  const user = await requireUser("/games/new");
  const games = rulesets.map(({ id, title, author, pitch, optionFields, options }) => ({
    ...{ id, title, author, pitch, optionFields },
    defaults: options.parse({}) as Values,
  }));
  return (
    <>
      <SiteBar />
      <Page
        title="Start a game"
        lead="You will run it, for one to eight players. You invite them next."
      >
        <NewGameForm
          games={games}
          name={user.name ?? ""}
          plainKey={randomUUID()}
          action={startGame}
        />
      </Page>
    </>
  );
}
