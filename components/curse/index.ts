import { offersOn } from "@/components/offers/offers";
import type { RulesetScreens } from "@/components/table/screens";
import type { CurseView } from "@/lib/rulesets/curse/view";
import { Mats } from "./mats";
import { Questions } from "./questions";
import { Stage } from "./stage";

/** The subjects that have a place on these screens just now. */
function subjectsIn(view: CurseView): string[] {
  const characters = view.players.flatMap(({ character }) => (character ? [character.id] : []));
  return [
    ...["pile", "scopes", "caps", "candle", "joker", "between", "gateway", "corrections"],
    ...["npcs", "npc", "fallen", "question", "challenge", "removal", "orders"],
    ...characters.map((id) => `character:${id}`),
  ];
}

export const curseScreens: RulesetScreens<CurseView> = {
  Setup: Questions,
  Stage,
  Mats,
  places: (offer, { view }) => offersOn([offer], ...subjectsIn(view)).length > 0,
};
