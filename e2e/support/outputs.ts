import { consentToSharing, publishBook } from "@/lib/book/publish";
import { savePreferences } from "@/lib/mail/preferences/preferences";
import { createSeatToken } from "@/lib/seats/tokens";
import type { newGame, Person } from "@/tests/support/game";
import { must, type TestServices } from "@/tests/support/services";

/**
 * Turns on the optional outputs that carry a game's text: the public link, seat tokens and
 * digests.
 */
export async function enableEveryOutput(
  services: TestServices,
  game: Awaited<ReturnType<typeof newGame>>,
  dee: Person,
) {
  const { db } = services;
  const { gameId, gm, ana, bo, cy } = game;
  await gm.do(publishBook, {});
  for (const who of [gm, ana, bo, cy]) await who.do(consentToSharing, { consents: true });
  const { token } = await db.selectFrom("bookLinks").select("token").executeTakeFirstOrThrow();
  // A digest covers every channel, and is the only mail that a spectator gets.
  const daily = { level: "digest", timeZone: "UTC", quiet: null, digestHour: 8 };
  for (const who of [cy, dee]) must(await savePreferences(services, who.caller, daily));
  await db.updateTable("outbox").set({ dueAt: services.now() }).execute();

  const people = { gm, ana, bo, cy, dee };
  const tokens: Record<string, string> = {};
  for (const [name, { caller }] of Object.entries(people)) {
    tokens[name] = must(await createSeatToken(services, caller, { name: "A bot" })).token;
  }

  const first = await db
    .selectFrom("entries")
    .select("id")
    .orderBy("seq")
    .executeTakeFirstOrThrow();
  return {
    gameId,
    people,
    tokens,
    publicPath: `/read/${token}`,
    firstEntryId: first.id,
    characters: (await game.table()).characters.map(({ id }) => id),
  };
}
