import { expect, test, vi } from "vitest";
import { isAtTurn } from "@/components/table/turn-watcher";
import { scrollToDecision } from "@/components/timeline/initial-scroll";

test.each([
  { screen: 740, between: 20 },
  { screen: 740, between: 240 },
  { screen: 560, between: 400 },
])(
  "the link reaches a decision $between px under its post, on a screen of $screen px",
  ({ screen, between }) => {
    const placed = (top: number, height: number) => ({
      getBoundingClientRect: () => ({ top: top - scrollY, bottom: top + height - scrollY }),
    });
    const post = placed(2900, 100);
    const parentElement = { dataset: { answers: "post" } };
    const turn = { id: "turn", parentElement, ...placed(3000 + between, 800) };
    const padding = { scrollPaddingTop: "136px", scrollPaddingBottom: "72px" };
    vi.stubGlobal("innerHeight", screen);
    vi.stubGlobal("scrollY", 0);
    vi.stubGlobal("scrollTo", (_x: number, y: number) => vi.stubGlobal("scrollY", y));
    vi.stubGlobal("getComputedStyle", () => padding);
    vi.stubGlobal("document", { getElementById: (id: string) => (id === "turn" ? turn : post) });

    expect(isAtTurn()).toBe(false);
    scrollToDecision(turn as unknown as Element);
    expect(isAtTurn()).toBe(true);
  },
);
