import { line, oneOf, option, prose, someOf, when } from "@/lib/engine/fields";
import { quoted } from "@/lib/engine/labels";
import { characterOptions } from "../core/fields";
import { byMc } from "../core/handlers";
import { areDistinct, findCharacter } from "../core/lookup";
import { offer } from "../core/offers";
import { TOWN_PICTURE } from "../core/passages";
import { noSuchCharacter, refuse, STALE } from "../core/refusals";
import type { State } from "../core/state";
import { CHART_COLUMNS, CHART_DESKS } from "../rulebook/mc-lists";
import type { DeskHandlers, DeskOffer } from "./moves";
import { addNpc, hasRoomForNpc, ROSTER_FULL } from "./npcs";

const RULE = "mc.community";
const MAX_PLACES = 30;

export const townHandlers = {
  "edit-town"(context, { add, remove, picture }) {
    const old = context.state.places;
    if (!areDistinct(remove) || remove.some((place) => !old.includes(place))) return STALE;
    const kept = old.filter((place) => !remove.includes(place));
    const added = !add || kept.includes(add) ? "" : add;
    if (!added && remove.length === 0 && !picture) {
      // The offer's example names no place, and has always been accepted.
      if (add === undefined) return;
      const says = add
        ? `${quoted(add)} is in the town already.`
        : "Name a place, or add a picture.";
      return refuse("nothing-new", says, RULE);
    }
    const places = added ? [...kept, added] : kept;
    if (places.length > MAX_PLACES) {
      return refuse("town-full", `The town has room for ${MAX_PLACES} places.`, RULE);
    }
    const hasPicture = context.write(TOWN_PICTURE, picture);
    context.record({ type: "town-edited", places, added, hasPicture });
  },
  "fill-desk": byMc((context, { desk, who, name }) => {
    if (who === "new") {
      if (!name) return refuse("no-name", "Give them a name.", RULE);
      if (!hasRoomForNpc(context.state)) return ROSTER_FULL;
    } else if (who !== null && !findCharacter(context.state, who))
      return noSuchCharacter("somebody", RULE);
    const character = who === "new" ? addNpc(context, { name }) : who;
    if (context.state.chart[desk] === character) return;
    context.record({ type: "desk-filled", desk, character });
  }),
} satisfies DeskHandlers;

const ADD_PLACE = line("add", "Add a place", { optional: true, placeholder: "The boathouse" });
const PICTURE = prose("picture", "A new picture of the town", {
  optional: true,
  pictures: true,
  passage: TOWN_PICTURE,
  hint: ["Attach a map or a photograph, or draw it in words. It replaces the last one."],
});

export function townOffer({ places }: State): DeskOffer {
  const options = places.map((place) => option(place, place));
  const remove = someOf("remove", "Remove", options, [0, places.length], { folded: true });
  const fields = places.length > 0 ? [ADD_PLACE, remove, PICTURE] : [ADD_PLACE, PICTURE];
  return offer("town", "Add to the town", RULE, { type: "edit-town", remove: [] }, fields);
}

const DESKS = oneOf(
  "desk",
  "Which desk?",
  Array.from({ length: CHART_DESKS }, (_, desk) =>
    option(desk, `Row ${Math.floor(desk / CHART_COLUMNS) + 1}, desk ${(desk % CHART_COLUMNS) + 1}`),
  ),
);

const NEWCOMER = option("new", "A new NPC");
const EMPTY = option(null, "Leave it empty");
const NAME = line("name", "Name", when("who", "new"));

export function chartOffer(state: State): DeskOffer {
  const options = [
    ...(hasRoomForNpc(state) ? [NEWCOMER] : []),
    ...characterOptions(state.characters),
    EMPTY,
  ];
  const desk = Math.max(0, state.chart.indexOf(null));
  const who = hasRoomForNpc(state) ? "new" : null;
  const fields = [DESKS, oneOf("who", "Who sits there?", options), NAME];
  return offer("chart", "Fill a desk", RULE, { type: "fill-desk", desk, who, name: "Kit" }, fields);
}
