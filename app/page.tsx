import { Teaser } from "@/components/book/teaser";
import { Home } from "@/components/front-page/home";
import { Welcome } from "@/components/front-page/welcome";
import { MailWarning } from "@/components/mail/mail-warning";
import { AppBadge } from "@/components/mail/push/app-badge";
import { database } from "@/db/connection";
import { readMyGames, readMyTurns } from "@/lib/accounts/my-games";
import { settings } from "@/lib/platform/settings";
import { readMyApplications } from "@/lib/recruiting/my-applications";
import { findGuide, rulesets } from "@/lib/rulesets/registry";
import { readWaitingGames } from "@/lib/game/waiting-games";
import { currentUser } from "./_request/session";
import { SiteBar } from "./_site-bar/site-bar";
import { PracticeTables } from "./practice/tables";
import { featured } from "./sample/sample";

const games = rulesets.map((ruleset) => ({ ...findGuide(ruleset.id), ...ruleset }));

export default async function FrontPage() {
  const user = await currentUser();
  const db = database();
  const teaser = featured && <Teaser title={featured.title} teaser={featured.teaser} />;
  return (
    <>
      <SiteBar />
      <AppBadge waiting={user ? await readWaitingGames(db, user.id) : []} />
      {user ? (
        <Home
          turns={await readMyTurns(db, user.id)}
          games={await readMyGames(db, user.id)}
          applications={await readMyApplications(db, user.id)}
          warning={<MailWarning userId={user.id} />}
        >
          <PracticeTables />
          {teaser}
        </Home>
      ) : (
        <Welcome games={games} takesGuests={settings().signUp === "open"}>
          {teaser}
        </Welcome>
      )}
    </>
  );
}
