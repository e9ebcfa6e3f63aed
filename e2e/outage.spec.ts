import { expect, test } from "@playwright/test";
import { openDatabase } from "@/db/connection";
import { startInstance } from "@/scripts/rig/instance";
import { hasPostgres, migrateAt, startPostgres } from "@/scripts/rig/postgres";
import { gameInPlay } from "@/tests/support/game";
import { testServices } from "@/tests/support/services";
import { startSmtp } from "@/tests/support/smtp";
import { inspect } from "./support/inspect";
import { linkIn, newPerson, PHONE, ready, skipToNextPoll } from "./support/people";
import { siteForSpec } from "./support/site";
import { send, STORY_BOX } from "./support/table";

const WORDS = "The lamp goes out, and Mara keeps talking.";
const AWAY = "can't reach its database";

test.skip(!process.env.CI && !hasPostgres(), "It needs Postgres, to stop and start.");

/** Vigil on a Postgres server, with a game in which ana@vigil.test has a seat. */
async function startOnPostgres() {
  const [postgres, smtp] = await Promise.all([startPostgres(), startSmtp()]);
  await migrateAt(postgres.url);
  const db = openDatabase({ DATABASE_URL: postgres.url });
  const services = { ...testServices(db), now: () => new Date() };
  const { ana } = await gameInPlay(services);
  await db
    .updateTable("User")
    .set({ email: "ana@vigil.test" })
    .where("id", "=", ana.userId)
    .execute();
  const vigil = await startInstance({ DATABASE_URL: postgres.url, SMTP_URL: smtp.url });
  const stop = () =>
    Promise.all([vigil.stop("SIGKILL"), db.destroy(), smtp.stop(), postgres.close()]);
  return { postgres, smtp, db, vigil, seat: ana.caller, stop };
}

const site = siteForSpec(startOnPostgres);

test("a database outage is said plainly, loses nothing, and ends without a restart", async ({
  browser,
}) => {
  const { postgres, smtp, db, vigil, seat } = site;
  const table = `${vigil.url}/games/${seat.gameId}`;
  const ana = await newPerson(browser, smtp, "Ana", { ...PHONE, colorScheme: "dark" });
  const bo = await newPerson(browser, smtp, "Bo");
  const { page } = ana;
  const form = page.getByRole("form", { name: STORY_BOX });
  const box = form.locator("textarea");
  const session = async () =>
    (await page.context().cookies()).find(({ name }) => name === "authjs.session-token")?.value;

  await page.goto(table);
  await ana.signIn();
  await ready(page);
  const token = await session();
  expect(token).toBeTruthy();
  const newGame = await page.context().newPage();
  await newGame.goto(`${vigil.url}/games/new`);
  await newGame.getByLabel("Your story's title").fill("The Second Night");
  await newGame.getByLabel("Your name at the table").fill("Ana");

  await bo.page.goto(`${vigil.url}/sign-in`);
  await bo.page.getByLabel("Your mail address").fill(bo.email);
  await bo.page.getByRole("button", { name: "Mail me a link" }).click();
  const link = linkIn(await bo.mail(/sign in/i), "/sign-in/confirm");

  await postgres.stop();

  await test.step("forms say why, and keep what was typed", async () => {
    await newGame.getByRole("button", { name: "Start the game" }).click();
    await expect(newGame.locator("main").getByRole("alert")).toContainText(AWAY);
    await expect(newGame.getByLabel("Your story's title")).toHaveValue("The Second Night");
    await newGame.close();

    await box.fill(WORDS);
    await form.getByRole("button", { name: "Post", exact: true }).click();
    await expect(form.getByRole("alert")).toContainText(AWAY);
    await expect(box).toHaveValue(WORDS);
    await skipToNextPoll(page);
    await expect(page.getByText("can't reach this game just now")).toBeVisible();
    await inspect(page, "table-phone");
  });

  await test.step("every route answers 503, and none touches the cookie", async () => {
    const [game, query] = [`/games/${seat.gameId}`, `?seat=${seat.seatId}`];
    for (const route of [
      "GET /api/health",
      "GET /api/auth/session",
      `GET /api/v1${game}`,
      "PUT /api/time-zone",
      "POST /api/mail/unsubscribe/token",
      "GET /account/data",
      `GET /pictures/${seat.gameId}`,
      "GET /sample/story.md",
      "GET /read/token/story.md",
      `GET /read/token/pictures/${seat.gameId}`,
      `GET ${game}/story/story.md`,
      `GET ${game}/pulse${query}`,
      `GET ${game}/drafts${query}`,
      `PUT ${game}/drafts${query}`,
      `PUT ${game}/read${query}`,
      `POST ${game}/pictures${query}`,
      `GET ${game}/search/citable${query}`,
      `GET ${game}/posts/${seat.gameId}/source${query}`,
    ]) {
      const [method, path] = route.split(" ");
      const headers = { authorization: "Bearer token", origin: vigil.url };
      const response = await page.request.fetch(vigil.url + path, { method, headers });
      expect
        .soft([response.status(), response.headers()["set-cookie"]], route)
        .toEqual([503, undefined]);
    }
  });

  await test.step("a page says so, and doesn't ask anyone to sign in", async () => {
    await page.reload();
    await expect(page.getByRole("status")).toContainText(AWAY);
    expect(page.url()).toContain(table);
    await inspect(page, "outage-phone");
  });

  await test.step("signing in says so, and doesn't call a good link used", async () => {
    await bo.page.goto(`${vigil.url}/sign-in`);
    await bo.page.getByLabel("Your mail address").fill(bo.email);
    await bo.page.getByRole("button", { name: "Mail me a link" }).click();
    await expect(bo.page.locator("main").getByRole("alert")).toContainText(AWAY);
    await expect(bo.page.getByLabel("Your mail address")).toHaveValue(bo.email);

    await bo.page.goto(link);
    await bo.page.getByRole("button", { name: "Sign in" }).click();
    await expect(bo.page.locator("main").getByRole("alert")).toContainText("Try again");
    await inspect(bo.page, "sign-in-desk");
  });

  await postgres.start();

  await test.step("the page comes back by itself, with its draft", async () => {
    await expect(box).toHaveValue(WORDS);
    expect(await session()).toBe(token);
    await send(form, "Post");
    await expect(page.getByRole("article").filter({ hasText: WORDS })).toHaveCount(1);
    await bo.page.getByRole("button", { name: "Sign in" }).click();
    await expect(bo.page.getByRole("button", { name: "Menu" })).toBeVisible();
  });

  await test.step("a game that a newer Vigil has written takes no post from this one", async () => {
    await db.updateTable("games").set({ stateVersion: 9999 }).execute();
    await box.fill("Written for the next release.");
    await form.getByRole("button", { name: "Post", exact: true }).click();
    await expect(form.getByRole("alert")).toContainText("needs a newer Vigil");
    await expect(box).toHaveValue("Written for the next release.");
    expect((await page.request.get(`${table}/story/story.md`)).status()).toBe(503);
  });

  for (const secret of [WORDS, token!, ana.email, new URL(postgres.url).password]) {
    expect(vigil.output()).not.toContain(secret);
  }
});
