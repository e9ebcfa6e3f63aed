import type { SeatView } from "@/lib/game/seat-view";
import type { RulesetPage, RulesetScreens } from "./screens";

/** The ruleset's own pages that this seat may open. */
export function pagesFor(
  screens: RulesetScreens,
  seatView: SeatView,
): (RulesetPage & { name: string })[] {
  return Object.entries(screens.pages ?? {})
    .filter(([, page]) => page.isFor?.(seatView) ?? true)
    .map(([name, page]) => ({ ...page, name }));
}
