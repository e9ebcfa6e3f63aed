import { Teaser } from "@/components/book/teaser";
import { Home } from "@/components/games/home";
import { Welcome } from "@/components/games/welcome";
import { MailWarning } from "@/components/mail/mail-warning";
import { database } from "@/db/connection";
import { readMyGames, readMyTurns } from "@/lib/accounts/my-games";
import { rulesets } from "@/lib/rulesets/registry";
import { PracticeTables } from "./practice/tables";
import { featured } from "./sample/sample";
import { currentUser } from "./session";
import { SiteBar } from "./site-bar";

export default async function FrontPage() {
  const user = await currentUser();
  const db = database();
  const teaser = featured && <Teaser title={featured.title} teaser={featured.teaser} />;
  return (
    <>
      <SiteBar />
      {user ? (
        <Home
          turns={await readMyTurns(db, user.id)}
          games={await readMyGames(db, user.id)}
          warning={<MailWarning userId={user.id} />}
        >
          <PracticeTables />
          {teaser}
        </Home>
      ) : (
        <Welcome games={rulesets}>{teaser}</Welcome>
      )}
    </>
  );
}
