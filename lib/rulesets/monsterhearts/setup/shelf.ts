import type { SeatId } from "@/lib/engine/seats";
import { versionOf } from "@/lib/engine/version";
import { pcsOf, required } from "../core/lookup";
import { offer } from "../core/offers";
import { refuse } from "../core/refusals";
import { findSkin, shelfOf } from "../core/shelf";
import type { State } from "../core/state";
import { skin as skinSchema, type ShelvedSkin, type Skin } from "../skins/schema";
import { closeEmptyBackstoryTurns } from "./backstory";
import type { SetupContext } from "./events";
import type { SetupHandlers, SetupOffer } from "./moves";

const RULE = "skin.editor";
const MAX_OWN_SKINS = 12;

/**
 * Copies a Skin into the log before its first use, so that later edits to Vigil's own Skins don't
 * change this game.
 */
export function copySkinIntoGame(context: SetupContext, id: string): void {
  if (context.state.skins.some((it) => it.id === id)) return;
  context.record({ type: "skin-added", shelved: required(findSkin(context.state, id)) });
}

/** The table's own Skins that nobody uses and that this seat may remove. */
function removable(state: State, seat: SeatId): ShelvedSkin[] {
  const isUsed = (id: string): boolean =>
    pcsOf(state).some(
      (pc) => [pc, ...pc.moves].some(({ skin }) => skin === id) || pc.origin === id,
    );
  return state.skins.filter(
    ({ id, addedBy }) => addedBy !== null && (seat === addedBy || seat === state.mc) && !isUsed(id),
  );
}

export const shelfHandlers = {
  "remove-skin"(context, move) {
    const found = removable(context.state, context.actor.seat).find(({ id }) => id === move.skin);
    if (found) return context.record({ type: "skin-removed", id: found.id, name: found.skin.name });
    const says = "A Skin that nobody uses can be removed by whoever added it, or by the MC.";
    return refuse("skin-stays", says, RULE);
  },
  "add-skin"(context, { skin, was }) {
    const { state, actor } = context;
    const shelf = shelfOf(state);
    const old = shelf.find((it) => it.skin.name.toLowerCase() === skin.name.toLowerCase());
    // Loading the same file twice changes nothing. Parsing gives both Skins the same key order, so
    // their JSON can be compared.
    if (old && JSON.stringify(skinSchema.parse(old.skin)) === JSON.stringify(skin)) return;
    if (!old && shelf.filter(({ addedBy }) => addedBy !== null).length >= MAX_OWN_SKINS) {
      return refuse("shelf-full", `A game can have ${MAX_OWN_SKINS} Skins of its own.`, RULE);
    }
    if (old && (old.addedBy === null || (actor.seat !== old.addedBy && actor.seat !== state.mc))) {
      const says = `There is already a Skin called “${old.skin.name}”. Give this one another name.`;
      return refuse("name-taken", says, RULE);
    }
    if (old && was !== undefined && was !== versionOf(old.skin)) {
      const says = `“${old.skin.name}” was changed meanwhile. Look at it before you replace it.`;
      return refuse("skin-changed", says, RULE);
    }
    const lost = pcsOf(state)
      .flatMap(({ moves }) => moves)
      .find((ref) => ref.skin === old?.id && !skin.moves.some(({ name }) => name === ref.name));
    if (lost) {
      const says = `A character has the move “${lost.name}”, so the Skin has to keep one of that name.`;
      return refuse("move-in-use", says, RULE);
    }
    const id = old?.id ?? context.nextId("skin");
    context.record({
      type: "skin-added",
      shelved: { id, skin, addedBy: old?.addedBy ?? actor.seat },
    });
    closeEmptyBackstoryTurns(context);
  },
} satisfies SetupHandlers;

const EXAMPLE_SKIN: Skin = {
  name: "The Example",
  pitch: "",
  stats: { hot: 1, cold: -1, volatile: -1, dark: 1 },
  moves: [{ form: "ability", name: "Uncanny", text: "Dogs know.", target: "none" }],
  picks: 1,
  sexMove: { text: "{them} knows what {you} is.", effects: [] },
  darkestSelf: { script: "You stop pretending.", escape: "Someone isn't afraid." },
  backstory: [],
  advances: ["stat"],
};

/**
 * The offer has no fields, because a Skin is too large for an ordinary form. The Skin editor
 * supplies it.
 */
function addSkinOffer({ skins }: State): SetupOffer {
  const own = skins.filter(({ addedBy }) => addedBy !== null);
  const skin = own.length < MAX_OWN_SKINS ? EXAMPLE_SKIN : required(own[0]).skin;
  return offer("skins", "Add a Skin", RULE, { type: "add-skin", skin });
}

export function shelfOffers(state: State, seat: SeatId): SetupOffer[] {
  const removals = removable(state, seat).map(({ id, skin }): SetupOffer =>
    offer(`skins:${id}`, `Remove ${skin.name}`, RULE, { type: "remove-skin", skin: id }),
  );
  return [addSkinOffer(state), ...removals];
}
