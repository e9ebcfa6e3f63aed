import { expect, test, type Locator, type Page } from "@playwright/test";
import { playPrepared } from "@/lib/desk/play";
import { makeMove } from "@/lib/play/make-move";
import { takeReadyMade } from "@/lib/starters/take-ready-made";
import { starterGame } from "@/tests/starters/support";
import type { TestServices } from "@/tests/support/services";
import { expectWithinBudget } from "./support/budget";
import { inspect } from "./support/inspect";
import { hideTab, newPerson, PHONE, ready } from "./support/people";
import { startPrepared } from "./support/prepared";
import { siteForSpec } from "./support/site";
import { turnIn } from "./support/table";

/** Plays a story's first Challenge and its first danger until Ana's character has died. */
async function afterADeath(services: TestServices) {
  for (;;) {
    const game = await starterGame(services, "the-second-half");
    const { gm } = game;
    const ana = await game.join("Ana");
    await ana.do(takeReadyMade, { name: "Nuno Brito" });
    const characters = [(await ana.seatView()).me.character];
    for (const wanted of ["scene", "challenge", "danger"]) {
      const itemId = (await game.desk()).find(({ kind }) => kind === wanted)!.id;
      if (!(await gm.try(playPrepared, { itemId, answers: { characters } })).ok) break;
      for (;;) {
        const { ruleset, state } = await game.table();
        const [turn] = ruleset.turns(state).filter(({ kind }) => kind !== "character");
        if (!turn) break;
        await (turn.seat === gm.seatId ? gm : ana).do(makeMove, { move: turn.default });
      }
    }
    if ((await ana.seatView()).turns.some(({ kind }) => kind === "character")) return ana;
  }
}

const site = siteForSpec(() =>
  startPrepared(async (services) => {
    const rivals = await starterGame(services, "the-ninth-chair");
    return {
      rewriter: await (await starterGame(services, "theatre-two")).join("Di"),
      bereaved: await afterADeath(services),
      rivals: [await rivals.join("Bo"), await rivals.join("Cy")] as const,
    };
  }),
);

/** Counts what the page itself sees: each tap, and each field that is typed in without one. */
async function countEffort(page: Page) {
  let count = 0;
  await page.exposeFunction("countOne", () => void count++);
  const listen = () => {
    const { countOne } = window as unknown as { countOne(): void };
    let last: EventTarget | null = null;
    for (const type of ["pointerdown", "input"]) {
      addEventListener(
        type,
        ({ target }) => {
          if (type === "pointerdown" || target !== last) countOne();
          last = target;
        },
        true,
      );
    }
  };
  await page.addInitScript(listen);
  await page.evaluate(listen);
  return (what: string) => {
    test.info().annotations.push({ type: what, description: String(count) });
    return count;
  };
}

function meet(within: Locator, name: string) {
  return within.locator("summary").filter({ hasText: name }).click();
}

/** Takes a character from the open table, and says how many taps that took. */
async function take(page: Page, name: string, first: "bar" | "fold" = "bar") {
  await ready(page);
  const effort = await countEffort(page);
  const turn = turnIn(page, /make a character/);
  await (first === "bar" ? page.locator("#open-turn") : turn.getByText(/^\d more$/)).click();
  await meet(turn, name);
  // The budget is for a decision with its folds shut.
  if (first === "bar") await expectWithinBudget(turn, "a ready-made character");
  await inspect(page, `ready-made ${name}`);
  await turn.getByRole("button", { name: `Play ${name}` }).click();
  await expect(turn).toHaveCount(0);
  return effort(`taps to take ${name}`);
}

test("a new GM starts a story in 8 steps, and a newcomer has a character in 3", async ({
  browser,
}) => {
  const gm = await newPerson(browser, site.smtp, "Gwen", PHONE);
  const dee = await newPerson(browser, site.smtp, "Dee", { ...PHONE, colorScheme: "dark" });
  await gm.page.goto(`${site.vigil.url}/sign-in`);
  await gm.signIn();

  const effort = await countEffort(gm.page);
  await gm.page.getByRole("link", { name: "Start a game" }).click();
  await expect(gm.page.getByRole("heading", { name: "Start from nothing" })).toBeVisible();
  await inspect(gm.page, "starters");
  await gm.page.getByRole("link", { name: /^Theatre Two/ }).click();
  await expect(gm.page.getByLabel("Your story's title")).toHaveValue("Theatre Two");
  await inspect(gm.page, "a starter");
  await gm.page.getByLabel("Your name at the table").fill("Gwen");
  await gm.page.getByRole("button", { name: "Start this story" }).click();
  await ready(gm.page);
  await gm.page.getByLabel("Invite by mail").fill("eli@vigil.test, fay@vigil.test");
  await gm.page.getByRole("button", { name: "Send", exact: true }).click();
  await expect(gm.page.getByText("Mailed to fay@vigil.test")).toBeVisible();
  await expect(gm.page.getByRole("heading", { name: "Your first scene is ready" })).toBeVisible();
  expect(effort("taps and fields to invitations")).toBeLessThanOrEqual(8);
  await inspect(gm.page, "a starter's table");
  const link = await gm.page.getByLabel("Invitation link for players").inputValue();
  const table = gm.page.url();

  await gm.page.getByRole("link", { name: "Read or change it" }).click();
  await gm.page.getByText("Change the pitch").click();
  await gm.page.getByLabel("Who is in").fill("Tuesday's lot, <b>mostly</b>.");
  await gm.page.getByRole("button", { name: "Save the pitch" }).click();
  await expect(gm.page.getByText("The pitch is saved.")).toBeVisible();
  await inspect(gm.page, "about this game");

  const fetched = await dee.page.request.get(link, { headers: { "user-agent": "Discordbot/2.0" } });
  const [head = ""] = (await fetched.text()).split("</head>");
  expect(head).toContain('<meta property="og:title" content="Theatre Two"');
  expect(head).not.toMatch(/Gwen|Tuesday|vigil\.test/);

  await dee.page.goto(link);
  const pitch = dee.page.getByRole("region", { name: "The pitch" });
  await expect(pitch).toContainText("Your character will probably die");
  await expect(pitch).toContainText("Tuesday's lot, <b>mostly</b>.");
  await inspect(dee.page, "the invitation");
  await dee.signIn();
  await dee.page.getByLabel("Your name at the table").fill("Dee");
  await dee.page.getByRole("button", { name: "Take a seat" }).click();
  await expect(dee.page.getByText("Who is He?")).toBeVisible();
  await expect(dee.page.getByRole("main").locator("form")).toHaveCount(0);
  await inspect(dee.page, "three cards");
  await dee.page.getByRole("link", { name: "Go to the table" }).click();
  expect(await take(dee.page, "Bernie Walsh")).toBeLessThanOrEqual(3);

  await gm.page.goto(`${table}#turn`);
  await ready(gm.page);
  await inspect(gm.page, "the first scene");
  await gm.page.getByRole("button", { name: "Open this scene" }).click();
  await expect(turnIn(gm.page, /open a scene/)).toHaveCount(0);
  await gm.page.getByText(/^From your desk/).click();
  await expect(gm.page.getByText(/^Let everyone post once/)).toBeVisible();

  await dee.page.goto(link);
  await expect(dee.page).toHaveURL(table);
  await expect(dee.page.getByText(/^The bulb goes at ten past nine/).first()).toBeAttached();
  await dee.page.getByRole("button", { name: "Menu" }).click();
  await dee.page.getByRole("link", { name: "About this game" }).click();
  await expect(dee.page.getByText("Who is He?")).toBeVisible();
  expect([...gm.problems, ...dee.problems]).toEqual([]);
});

test("after a death, the next character takes 3 taps", async ({ browser }) => {
  const { bereaved } = site.prepared;
  const { page, problems } = await site.browserOf(browser, bereaved, PHONE);
  await page.goto(`${site.vigil.url}/games/${bereaved.gameId}#turn`);
  await expect(page.locator("summary").filter({ hasText: "Ageing striker" })).toHaveCount(0);
  expect(await take(page, "Bia Fontes", "fold")).toBeLessThanOrEqual(3);
  await expect(page.getByText(/Ana plays Bia Fontes/)).toBeVisible();
  expect(problems).toEqual([]);
});

test("a character goes to the first who asks, and the other changes one", async ({ browser }) => {
  const [bo, cy] = await Promise.all(
    site.prepared.rivals.map(async (who) => {
      const { page } = await site.browserOf(browser, who, PHONE);
      await page.goto(`${site.vigil.url}/games/${who.gameId}`);
      await ready(page);
      return page;
    }),
  );
  await hideTab(cy!);
  const turn = turnIn(cy!, /make a character/);
  await meet(turn, "Imogen Hale");
  expect(await take(bo!, "Imogen Hale")).toBeLessThanOrEqual(3);
  await turn.getByRole("button", { name: "Play Imogen Hale" }).click();
  await expect(turn.getByText("Imogen Hale has been taken.")).toBeVisible();

  await meet(turn, "Rafe Okonedo");
  const form = turn.getByRole("form", { name: "Rafe Okonedo" });
  await form.getByRole("button", { name: "Change" }).click();
  await expect(form.getByRole("textbox", { name: /^Look/ })).toHaveValue(/^Twenty-five/);
  await form.getByRole("textbox", { name: "Name" }).fill("Raffaella");
  await inspect(cy!, "changing a ready-made character");
  await form.getByRole("button", { name: "Play this character" }).click();
  await expect(turn).toHaveCount(0);
  const cast = cy!.getByRole("main");
  await expect(cast.getByText("Raffaella").first()).toBeVisible();
  await expect(cast.getByText(/^Twenty-five, in shirtsleeves/).first()).toBeVisible();
});

test("someone who put it off can still take one, and their rewrite outlasts a reload", async ({
  browser,
}) => {
  const { rewriter } = site.prepared;
  const { page } = await site.browserOf(browser, rewriter, PHONE);
  await page.goto(`${site.vigil.url}/games/${rewriter.gameId}#turn`);
  await ready(page);
  const turn = page.locator("#foot");
  await turn.getByText("Make your own, or wait").click();
  await turn.getByRole("button", { name: "Not yet" }).click();
  await turn.getByText("Take a ready-made character").click();
  const form = turn.getByRole("form", { name: "Bernie Walsh" });
  const history = form.getByRole("textbox", { name: /history/ });
  await meet(turn, "Bernie Walsh");
  await form.getByRole("button", { name: "Change" }).click();
  await history.fill("She never went off shift.");
  await page.reload();
  await ready(page);
  await turn.getByText("Take a ready-made character").click();
  await meet(turn, "Bernie Walsh");
  await expect(history).toHaveValue("She never went off shift.");
  await form.getByRole("button", { name: "Play this character" }).click();
  await expect(form).toHaveCount(0);
  const data = await (await page.request.get(`${site.vigil.url}/account/data`)).json();
  expect(data.characters).toMatchObject([
    { name: "Bernie Walsh", history: "She never went off shift." },
  ]);
});
