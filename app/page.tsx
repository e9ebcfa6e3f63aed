import { Home } from "@/components/games/home";
import { Welcome } from "@/components/games/welcome";
import { database } from "@/db/connection";
import { rulesets } from "@/lib/rulesets/registry";
import { readMyGames, readMyTurns } from "@/lib/timeline/overview";
import { currentUser } from "./session";
import { SiteBar } from "./site-bar";

export default async function FrontPage() {
  const user = await currentUser();
  const db = database();
  return (
    <>
      <SiteBar />
      {user ? (
        <Home turns={await readMyTurns(db, user.id)} games={await readMyGames(db, user.id)}>
          {null}
        </Home>
      ) : (
        <Welcome games={rulesets}>{null}</Welcome>
      )}
    </>
  );
}
