import { renderToStaticMarkup } from "react-dom/server";
import { expect, test, vi } from "vitest";
import { Remembrance } from "@/components/awards/remembrance";
import type { PendingClaim } from "@/lib/awards/queue";
import type { SeatView } from "@/lib/game/seat-view";

vi.mock("@/components/awards/lazy", () => import("@/components/awards/verdict-form"));

const seatView = {
  game: { id: "game" },
  names: { characters: {}, seats: { bo: "Bo" } },
  portraits: {},
} as unknown as SeatView;

function claimOn(quote: string): PendingClaim {
  return {
    ...{ id: "claim", entryId: "entry", seatId: "bo", about: "ilse", characterId: null },
    ...{ quote, text: quote, points: 1, earned: 0, cited: [] },
    ...{ objection: null, contested: false, changed: null },
  };
}

test.each(["She kept bees.", "“She kept bees.”", '"She kept bees."', "« She kept bees. »"])(
  "the claim %s is named in one pair of quotation marks, and shown as it was written",
  (quote) => {
    const html = renderToStaticMarkup(
      <Remembrance seatView={seatView} claims={[claimOn(quote)]} />,
    );
    expect(html).toContain('aria-label="Points for “She kept bees”"');
    const shown = /<blockquote.*<\/blockquote>/.exec(html)?.[0].replace(/<[^>]+>/g, "");
    expect(shown?.replaceAll("&quot;", '"')).toBe(quote);
  },
);
