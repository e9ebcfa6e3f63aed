import { expect, test, type Page } from "@playwright/test";
import { writeRemembrance } from "@/lib/awards/remember";
import type { Services } from "@/lib/platform/services";
import { addInvitation } from "@/lib/seats/invitations";
import { gameInMourning, gameInPlay } from "@/tests/support/game";
import { doubleTap, isCommand, lose } from "./support/faults";
import { linkIn, newPerson, open, PHONE, ready } from "./support/people";
import { startPrepared } from "./support/prepared";
import { closeTabsAfterEachTest, siteForSpec } from "./support/site";

/** Opens a page outside any game, which `ready` can't wait for, until React has its form. */
async function visitForm(page: Page, url: string) {
  await page.goto(url);
  await page.waitForFunction(() =>
    Object.keys(document.querySelector("main form") ?? {}).some((it) => it.startsWith("__react")),
  );
}

/** The GM of a game in which two Challenges wait to be narrated. */
async function withNarrations(services: Services) {
  const { gm, ana, bo } = await gameInPlay(services);
  for (const player of [ana, bo]) {
    const { character } = (await player.seatView()).me;
    await gm.move("call-challenge", { character, difficulty: 2 });
    while (await player.answer());
  }
  return gm;
}

const site = siteForSpec(() =>
  startPrepared(async (services) => {
    const game = await gameInMourning(services);
    // Two more than the GM is shown at first.
    for (const did of ["hummed", "baked", "swam", "sang", "ran", "knitted", "fished"]) {
      const post = { threadId: game.threadId, body: `She ${did}.`, details: [did] };
      await game.bo.do(writeRemembrance, post);
    }
    const invitation = { gameId: game.gameId, role: "spectator", email: null } as const;
    const { token } = await addInvitation(services.db, invitation, services.now());
    return { ...game, token, narrator: await withNarrations(services) };
  }),
);
closeTabsAfterEachTest();

test("a game is started once, through a cut connection, a lost answer and a reload", async ({
  browser,
}) => {
  const { page } = await site.browserOf(browser, site.prepared.cy, PHONE);
  await page.goto(`${site.vigil.url}/games/new`);
  const title = page.getByLabel("Your story's title");
  const start = page.getByRole("button", { name: "Start the game" });
  // The options are filled in once React has hydrated the form.
  await expect(page.locator("[name=options]")).not.toHaveValue("");
  await page.getByLabel(/^Monsterhearts/).check();
  await title.fill("Only once");
  for (const what of ["request", "answer"] as const) {
    await lose(page, what);
    await Promise.all([page.waitForEvent("requestfailed"), start.click()]);
    await expect(page.getByText("Vigil didn't answer")).toBeVisible();
    await expect(title).toHaveValue("Only once");
  }
  await page.reload();
  await expect(page.getByText("It is safe to send it again")).toBeVisible();
  await expect(page.getByLabel(/^Monsterhearts/)).toBeChecked();
  await start.click();
  await ready(page);
  await page.goto(site.vigil.url);
  await expect(page.getByRole("link", { name: /^Only once/ })).toHaveCount(1);
});

test("a search on a cut connection says so in place, and works when sent again", async ({
  browser,
}) => {
  const { page } = await site.browserOf(browser, site.prepared.cy, PHONE);
  await page.goto(`${site.vigil.url}/games/${site.prepared.gameId}/search`);
  await ready(page);
  const words = page.getByLabel("Words to find");
  await words.fill("knitted");
  await lose(page, "request");
  await words.press("Enter");
  await expect(page.getByText("Vigil didn't answer")).toBeVisible();
  await expect(words).toHaveValue("knitted");
  await page.getByRole("main").getByRole("button", { name: "Search" }).click();
  await expect(page.getByRole("list", { name: "Posts found" })).toContainText("She knitted.");
  await expect(page).toHaveURL(/\/search\?q=knitted$/);
});

test("a double tap judges only the claims in sight and confirms nothing, and Back closes what is open", async ({
  browser,
}) => {
  const { page, problems } = await site.browserOf(browser, site.prepared.gm, PHONE);
  const table = `${site.vigil.url}/games/${site.prepared.gameId}`;
  await page.goto(`${table}/settings`);
  await ready(page);
  await page.getByText("Manage Ana’s seat").click();
  await page.getByRole("button", { name: "Remove Ana" }).press("Enter");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Not now" }).click();
  await expect(page.getByRole("button", { name: "Remove Ana" })).toBeFocused();

  await page.goto(table);
  const turn = await open(page, "Turn");
  await doubleTap(turn.getByRole("button", { name: "Award 5 Memory points" }), 250);
  await expect(page.locator("[aria-busy], .tap-shield")).toHaveCount(0);
  await expect(turn.getByRole("button", { name: "Award 2 Memory points" })).toBeVisible();

  const sheet = await open(page, "Mats");
  await page.goBack();
  await expect(sheet).toBeHidden();
  await expect(page).toHaveURL(table);
  await page.getByRole("button", { name: "X-card" }).click();
  await expect(page.getByRole("dialog", { name: "The X-card" })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog", { name: "The X-card" })).toBeHidden();
  await open(page, "Mats");
  await sheet.getByRole("button", { name: "Back to the story" }).click();
  await page.goBack();
  await expect(page.getByText("Manage Ana’s seat")).toBeVisible();
  expect(problems).toEqual([]);
});

test("a page that is out of date shows the newer title before it replaces it", async ({
  browser,
}) => {
  const { page } = await site.browserOf(browser, site.prepared.gm, PHONE);
  const other = await page.context().newPage();
  for (const tab of [page, other]) {
    await tab.goto(`${site.vigil.url}/games/${site.prepared.gameId}/settings`);
    await ready(tab);
    await tab.getByLabel("The game’s title").fill(tab === page ? "Mine" : "Newer");
  }
  await other.getByRole("button", { name: "Retitle" }).click();
  await expect(other.getByText("The title is changed.")).toBeVisible();

  await page.getByRole("button", { name: "Retitle" }).click();
  await expect(page.getByText("The title is now “Newer”.")).toBeVisible();
  await expect(page.getByLabel("The game’s title")).toHaveValue("Mine");
  await page.getByRole("button", { name: "Retitle" }).click();
  await expect(page.getByRole("banner")).toContainText("Mine");
});

test("a refusal comes into sight, leaves the focus alone, and goes when a field changes", async ({
  browser,
}) => {
  const { page } = await site.browserOf(browser, site.prepared.gm, PHONE);
  const alert = page.getByRole("main").getByRole("alert");
  const forms = [
    ["/account", "New address"],
    [`/games/${site.prepared.gameId}/settings`, "The game’s title"],
  ] as const;
  for (const [path, label] of forms) {
    await visitForm(page, site.vigil.url + path);
    const field = page.getByLabel(label);
    await field.fill(" ");
    await field.press("Enter");
    await expect(alert).toContainText(/should look like|can't be empty/);
    await expect(alert).toBeInViewport();
    await expect(field).toBeFocused();
    await field.press("a");
    await expect(alert).toHaveCount(0);
    await expect(field).toHaveValue(" a");

    // Typing doesn't mend a connection, so that message stays.
    await lose(page, "request");
    await field.press("Enter");
    await expect(alert).toContainText("Vigil didn't answer");
    await field.press("b");
    await expect(field).toHaveValue(" ab");
    await expect(alert).toBeInViewport();
  }
});

test("a double tap passes one narration", async ({ browser }) => {
  const { narrator } = site.prepared;
  const { page } = await site.browserOf(browser, narrator, PHONE);
  await page.goto(`${site.vigil.url}/games/${narrator.gameId}#turn`);
  await ready(page);
  const narrate = page.getByRole("button", { name: "Narrate", exact: true });
  const sent: unknown[] = [];
  page.on("request", (request) => isCommand(request) && sent.push(request));
  await doubleTap(narrate.first(), 350);
  await expect(page.locator("[aria-busy], .tap-shield")).toHaveCount(0);
  await expect(narrate.first()).toBeVisible();
  expect(sent).toHaveLength(1);
});

test("a seat and mail settings keep their forms through a cut connection", async ({ browser }) => {
  const { gameId, token, narrator } = site.prepared;
  const { page } = await site.browserOf(browser, narrator, PHONE);
  async function sendTwice(name: string, isKept: () => Promise<void>) {
    await lose(page, "request");
    await page.getByRole("button", { name }).click();
    await expect(page.getByText("Vigil didn't answer")).toBeVisible();
    await isKept();
    await page.getByRole("button", { name }).click();
  }
  await visitForm(page, `${site.vigil.url}/join/${token}`);
  const name = page.getByLabel("Your name at the table");
  await name.fill("Sam");
  await sendTwice("Watch the game", () => expect(name).toHaveValue("Sam"));
  await ready(page);

  await page.goto(`${site.vigil.url}/games/${gameId}/mail`);
  await ready(page);
  const digest = page.getByLabel(/^A daily digest/);
  await digest.check();
  await sendTwice("Save mail settings", () => expect(digest).toBeChecked());
  await expect(page.getByText("Saved.")).toBeVisible();
});

test("quick taps on steppers, toggles and their neighbours all count", async ({ browser }) => {
  const { page } = await site.browserOf(browser, site.prepared.gm, PHONE);
  await page.goto(`${site.vigil.url}/games/${site.prepared.gameId}/notes`);
  await ready(page);
  // Each kind of control, 40 px wide and with no gap. Some change their label as they are tapped.
  await page.evaluate(() => {
    const row = document.createElement("div");
    row.style.cssText =
      "position:fixed;top:300px;left:0;z-index:40;display:grid;grid:40px/repeat(5,40px)";
    row.innerHTML = `<button>+</button><button aria-pressed="false">a</button>
      <label>b<input type="checkbox" class="sr-only"></label><button>c</button><button>+</button>`;
    for (const [at, control] of row.querySelectorAll("button, input").entries()) {
      control.addEventListener("click", () => {
        document.body.dataset.taps = `${document.body.dataset.taps ?? ""}${at}`;
        if (at % 2 === 1) control.textContent += "'";
      });
    }
    document.body.append(row);
  });
  // The fourth is used up by its first tap, but must not hold back its neighbour.
  for (const x of [20, 20, 20, 60, 60, 100, 100, 150, 172]) await page.touchscreen.tap(x, 320);
  await expect(page.locator("body")).toHaveAttribute("data-taps", "000112234");
});

test("a setting that got no answer is back in its form after a reload", async ({ browser }) => {
  const { page } = await site.browserOf(browser, site.prepared.cy, PHONE);
  await page.goto(`${site.vigil.url}/games/${site.prepared.gameId}/settings`);
  await ready(page);
  const [name, rename] = [
    page.getByLabel("Your name at"),
    page.getByRole("button", { name: "Rename" }),
  ];
  await name.fill("Cyrus");
  await lose(page, "request");
  await rename.click();
  await expect(page.getByText("Vigil didn't answer")).toBeVisible();
  await page.reload();
  await expect(page.getByText("It is safe to send it again")).toBeVisible();
  await expect(name).toHaveValue("Cyrus");
  await rename.click();
  await expect(page.getByText("Your name is changed.")).toBeVisible();
});

test("signing in keeps its address through a cut, and its link through a lost answer", async ({
  browser,
}) => {
  const { page, email, mail } = await newPerson(browser, site.smtp, "Noor", PHONE);
  await visitForm(page, `${site.vigil.url}/sign-in`);
  await page.getByLabel("Your mail address").fill(email);
  await lose(page, "request");
  const ask = page.getByRole("button", { name: "Mail me a link" });
  await ask.click();
  await expect(page.getByText("Vigil didn't answer")).toBeVisible();
  await ask.click();
  const link = linkIn(await mail(/sign in/i), "/sign-in/confirm");

  await visitForm(page, link);
  await page.route(
    "**/api/auth/callback/**",
    async (route) => {
      // Unlike `route.fetch`, this leaves the browser without the cookie.
      const request = route.request();
      await fetch(request.url(), { headers: request.headers(), redirect: "manual" });
      await route.abort();
    },
    { times: 1 },
  );
  const signIn = page.getByRole("button", { name: "Sign in" });
  await signIn.click();
  await expect(page.getByText("Vigil didn't answer")).toBeVisible();
  await signIn.click();
  await expect(page.getByRole("button", { name: "Menu" })).toBeVisible();

  await page.context().clearCookies();
  await visitForm(page, link);
  await signIn.click();
  await expect(page).toHaveURL(/error=Verification/);
});
