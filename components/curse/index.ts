import { offersOn } from "@/components/offers/offers";
import type { RulesetScreens } from "@/components/table/screens";
import type { CurseView } from "@/lib/rulesets/curse/view";
import { newestOthers, WholeCast } from "./cast";
import { Mats } from "./mats";
import { Questions } from "./questions";
import { Stage } from "./stage";

function inPlay(view: CurseView): string[] {
  return view.players.flatMap(({ character }) => (character ? [character.id] : []));
}

/** The offer subjects that these screens currently show. */
function subjectsIn(view: CurseView): string[] {
  return [
    ...["pile", "scopes", "caps", "candle", "joker", "between", "gateway", "corrections"],
    ...["npcs", "npc", "fallen", "question", "challenge", "removal", "orders"],
    ...inPlay(view).map((id) => `character:${id}`),
  ];
}

export const curseScreens: RulesetScreens<CurseView> = {
  Setup: Questions,
  Stage,
  Mats,
  pages: { cast: { title: "The cast", Page: WholeCast } },
  portrayed: ({ view }) => [...inPlay(view), ...newestOthers(view).npcs],
  places: (offer, { view }) => offersOn([offer], ...subjectsIn(view)).length > 0,
};
