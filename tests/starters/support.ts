import { readDesk } from "@/lib/desk/read";
import { loadGame } from "@/lib/game/load-game";
import { gmOf } from "@/lib/game/loaded-game";
import type { Services } from "@/lib/platform/services";
import { rulesets, startersOf } from "@/lib/rulesets/registry";
import { openInvitations } from "@/lib/seats/invitations";
import { joinGame } from "@/lib/seats/join-game";
import { startGame } from "@/lib/starters/start-game";
import { person } from "../support/game";
import { addUser, must } from "../support/services";

export const STARTERS = rulesets.flatMap(({ id: ruleset }) =>
  startersOf(ruleset).map((starter) => ({ ...starter, ruleset })),
);

/** A game just begun from a starter story, with Gil as its GM. */
export async function starterGame(services: Services, starterId: string) {
  const { ruleset, title } = STARTERS.find(({ id }) => id === starterId)!;
  const user = await addUser(services.db, "Gil");
  const request = { ruleset, title, name: "Gil", starter: starterId, key: "once" };
  const seat = must(await startGame(services, user.id, request));
  const table = async () => (await loadGame(services.db, seat.gameId))!;
  const [link] = await openInvitations(services.db, gmOf(await table()));
  return {
    request,
    table,
    gm: person(services, { ...seat, userId: user.id }, user.email),
    desk: () => table().then((now) => readDesk(services.db, now, gmOf(now))),
    async join(name: string) {
      const { id: userId, email } = await addUser(services.db, name);
      const joined = must(await joinGame(services, userId, { token: link!.token, name }));
      return person(services, { ...joined, userId }, email);
    },
  };
}
