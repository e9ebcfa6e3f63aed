import { expect, test } from "@playwright/test";
import { expectWithinBudget } from "./support/budget";
import { inspect } from "./support/inspect";
import { PHONE, ready } from "./support/people";
import { startPrepared } from "./support/prepared";
import { closeTabsAfterEachTest, siteForSpec } from "./support/site";
import { send } from "./support/table";
import * as challenge from "./turns/challenge";
import * as monsterhearts from "./turns/monsterhearts";
import * as removal from "./turns/removal";
import * as table from "./turns/table";
import type { PreparedTurn } from "./turns/turn";

const SCREEN = { ...PHONE, viewport: { width: 390, height: 844 } };
const GROUPS = { table, challenge, removal, monsterhearts };

const site = siteForSpec(() =>
  startPrepared(async (services) => {
    const turns: Record<string, PreparedTurn[]> = {};
    for (const [group, { prepare }] of Object.entries(GROUPS)) {
      turns[group] = await prepare(services);
    }
    return turns;
  }),
);
closeTabsAfterEachTest();

for (const group of Object.keys(GROUPS)) {
  test(`${group}: each decision is small, and at most two taps from its mail`, async ({
    browser,
  }) => {
    const turns = site.prepared[group] ?? [];
    expect(turns).not.toEqual([]);
    const { page, problems } = await site.browserOf(browser, turns[0]!.who, SCREEN);

    for (const { name, who, task, button, words, tapFirst, sendFirst, ...more } of turns) {
      await test.step(name, async () => {
        await site.signIn(page, who);
        await page.goto(`${site.vigil.url}/games/${who.gameId}#turn`);
        await ready(page);
        const turn = page.locator("#turn");
        await expect(turn).toHaveAccessibleName(new RegExp(`^Your turn to ${task.source}`));
        const id = await turn.getAttribute("data-turn");
        await expectWithinBudget(turn, name);

        // Reading down is no tap.
        await turn.evaluate((it) => it.scrollIntoView());
        await inspect(page, name.replace(/\W+/g, "-"), "#turn");
        if (words) await turn.getByRole("textbox").first().fill(words);
        if (more.fillFirst)
          await turn.getByLabel(more.fillFirst, { exact: true }).fill("They come");
        if (tapFirst) await turn.getByLabel(tapFirst).first().click();
        if (sendFirst) await send(turn, sendFirst);
        const place = await turn.getByRole("button", { name: button, exact: true }).boundingBox();
        expect.soft(place?.y, `${name}: its button is in the bar`).toBeGreaterThan(780);
        if (more.confirms) await turn.getByRole("button", { name: button, exact: true }).click();
        await send(turn, button);
        await expect(page.locator(`[data-turn="${id}"]`)).toHaveCount(0);
        await page.goto(`${site.vigil.url}/icon.svg`);
      });
    }
    expect(problems).toEqual([]);
  });
}
