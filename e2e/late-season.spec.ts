import { expect, test, type Browser, type BrowserContextOptions } from "@playwright/test";
import { crawl, expectSecretsKept, mailTo, type Received } from "./support/crawl";
import { inspect } from "./support/inspect";
import { lateSeason } from "./support/late-season";
import { MARKER_PREFIX, VIEWERS, type Viewer } from "./support/markers";
import { ANIMATED, DESK, open, PHONE } from "./support/people";
import { startPrepared } from "./support/prepared";
import { closeTabsAfterEachTest, siteForSpec } from "./support/site";
import { begin, choose, send, turnIn } from "./support/table";

const site = siteForSpec(() => startPrepared(lateSeason));

test.describe.configure({ mode: "serial" });
closeTabsAfterEachTest();

async function sit(browser: Browser, who: "gm" | "ana" | "bo", device: BrowserContextOptions) {
  const person = await site.browserOf(browser, site.prepared.people[who], device);
  await person.page.goto(`${site.vigil.url}/games/${site.prepared.gameId}`);
  return person;
}

test("a player leaves a standing order, and asks another for intimacy", async ({ browser }) => {
  const { page, problems } = await sit(browser, "ana", { ...PHONE, ...ANIMATED });
  const order = await begin(page, "Turn", "Set a standing order");
  await order.getByRole("button", { name: "Guard myself" }).click();
  await inspect(page, "order-phone");
  await send(order, "Set a standing order");
  await expect(page.getByText("Up to 2 Strings, for this scene.")).toBeVisible();

  const mats = await open(page, "Mats");
  await mats.getByText("Sex Move", { exact: true }).first().click();
  const ask = await begin(page, "Mats", "Trigger your Sex Move");
  await choose(ask, "With whom?", "Teo");
  await inspect(page, "ask-phone");
  await send(ask, "Trigger your Sex Move");
  await expect(mats.getByRole("button", { name: "Withdraw" })).toBeVisible();
  expect(problems).toEqual([]);
});

test("those, and the MC's desk, reach their audience and nobody else", async ({
  browser,
  request,
}) => {
  const { people, secrets } = site.prepared;
  const received = new Map<Viewer, Received[]>();
  await site.smtp.waitFor(({ text = "" }) => text.includes("say yes or no to Isolde"));
  for (const viewer of VIEWERS) {
    if (viewer === "public") {
      received.set(viewer, await crawl(site, request, viewer));
      continue;
    }
    const { page } = await site.browserOf(browser, people[viewer], DESK);
    const served = await crawl(site, page.request, viewer);
    received.set(viewer, [...served, ...mailTo(site.smtp, people[viewer].email)]);
  }
  const order = ["standing order is set", "for this scene."];
  expectSecretsKept(
    {
      ...secrets,
      "standing order": { markers: order, audience: ["ana"] },
      "request for intimacy": { markers: ["intimacy-", "say yes or no"], audience: ["ana", "bo"] },
    },
    received,
  );
  expect(site.vigil.output()).not.toContain(MARKER_PREFIX);
});

test("the other agrees, gains a gang, and takes a Season Advance", async ({ browser }) => {
  const { page, problems } = await sit(browser, "bo", { ...PHONE, colorScheme: "dark" });
  await open(page, "Turn");
  await inspect(page, "asked-phone");
  await send(turnIn(page, /say yes or no to Isolde/), "Yes");
  await expect(page.getByText("For Isolde and Teo, the scene fades to black.")).toBeAttached();

  const advance = turnIn(page, /pick an advance/);
  await choose(advance, "Which?", "A gang");
  await advance.getByLabel("What are they called?").fill("The Second Eight");
  await advance.getByLabel("What do they demand of you?").fill("Row at dawn");
  await advance.getByLabel("What sets them off?").fill("Losing");
  await inspect(page, "gang-phone");
  await send(advance, "Take an advance");

  const season = await begin(page, "Mats", "Take a Season Advance");
  await choose(season, "Which?", "Rewrite your Darkest Self");
  await expect(season.getByLabel("The new wording")).toHaveValue(/^The loan is due/);
  await season.getByLabel("The new wording").fill("You go quiet, and everything near you rusts.");
  await season.getByLabel("The way out").fill("Someone asks you to stay");
  await inspect(page, "season-phone");
  await send(season, "Take a Season Advance");
  const mats = await open(page, "Mats");
  await mats.getByText("Darkest Self", { exact: true }).click();
  await expect(mats).toContainText("everything near you rusts");
  await expect(mats).toContainText("Row at dawn");
  expect(problems).toEqual([]);
});

test("the MC sets the gang off", async ({ browser }) => {
  const { page, problems } = await sit(browser, "gm", DESK);
  const table = page.url();
  await page.getByRole("link", { name: "Your desk", exact: true }).click();
  await page.getByRole("button", { name: "Stir a gang" }).click();
  const stir = page.getByRole("form", { name: "Stir a gang" });
  await stir.getByLabel("What do they do?").fill("Eight oars come out of the rack.");
  await inspect(page, "stir-desk");
  await send(stir, "Stir a gang");
  await page.goto(table);
  await expect(page.getByText("Something sets off The Second Eight.")).toBeVisible();
  expect(problems).toEqual([]);
});
