import { line, oneOf, option, prose, someOf, when } from "@/lib/engine/fields";
import type { Field } from "@/lib/engine/offer";
import { areSameEffects, effectsField } from "../core/fields";
import { byPc, type HandlerResult } from "../core/handlers";
import { areDistinct } from "../core/lookup";
import { offer } from "../core/offers";
import { refuse } from "../core/refusals";
import { findRequest } from "../core/requests";
import { darkestSelfOf, findSkin, sexMoveOf, shelfOf } from "../core/shelf";
import type { Pc, State } from "../core/state";
import type { OfType } from "../core/typed";
import { askHighlights } from "../experience/highlights";
import { GROWN_MOVE_IDS, GROWN_MOVES, type GrownMoveId } from "../rulebook/growing-up";
import { ADVANCE_COST } from "../rulebook/numbers";
import { firstMoves, movesFields, pickable, startingMoves, whyNotMoves } from "../setup/making";
import { copySkinIntoGame } from "../setup/shelf";
import { MAX_RULE_TEXT, type DarkestSelf, type SexMove, type Skin } from "../skins/schema";
import { ADVANCE_PRICE, buyAdvance, hasSeasonAdvanceOpen, openAdvances } from "./buying";
import type { AdvancesContext } from "./events";
import type { AdvancesHandlers, AdvancesMove, AdvancesOffer } from "./moves";
import { retireCharacter } from "./retiring";

const RULE = "season.advance";
const TAKEN = { hasSeasonAdvance: true };
const UNCHANGED = refuse("no-text", "Nothing has changed yet. Write the new version.", RULE);
const LOCKED = refuse(
  "locked",
  `A Season Advance costs ${ADVANCE_COST} experience, once a season, after anyone's fifth advance.`,
  "season.unlock",
);

function untakenGrownMoves({ grown }: Pc): GrownMoveId[] {
  return GROWN_MOVE_IDS.filter((id) => !grown.includes(id));
}

/**
 * How many moves to pick in a new Skin. Moves are traded one for one, so that no advance is lost.
 */
function picksIn(skin: Skin, pc: Pc): number {
  const open = pickable(skin).length;
  return Math.min(open, Math.max(skin.picks, pc.moves.length - (skin.moves.length - open)));
}

function seasonAdvance(
  context: AdvancesContext,
  move: OfType<AdvancesMove, "season-advance">,
  pc: Pc,
): HandlerResult {
  if (!hasSeasonAdvanceOpen(context.state, pc)) return LOCKED;
  const { moves, text, effects, escape } = move;
  switch (move.advance) {
    case "grow-up": {
      if (moves.length !== 2 || !areDistinct(moves) || moves.some((id) => pc.grown.includes(id))) {
        return refuse("wrong-moves", "Pick two Growing Up moves that you don't have.", RULE);
      }
      const names = moves.map((id) => GROWN_MOVES[id].name).join(" and ");
      return buyAdvance(context, pc, names, { ...TAKEN, grown: [...pc.grown, ...moves] });
    }
    case "sex-move": {
      const old = sexMoveOf(context.state, pc);
      const sexMove = { text: text || old.text, effects };
      if (sexMove.text === old.text && areSameEffects(effects, old.effects)) return UNCHANGED;
      return buyAdvance(context, pc, "a new Sex Move", { ...TAKEN, sexMove });
    }
    case "darkest-self": {
      const old = darkestSelfOf(context.state, pc);
      const darkestSelf = { script: text || old.script, escape: escape || old.escape };
      if (darkestSelf.script === old.script && darkestSelf.escape === old.escape) return UNCHANGED;
      return buyAdvance(context, pc, "a new Darkest Self", { ...TAKEN, darkestSelf });
    }
    case "retire":
      buyAdvance(context, pc, "a life outside this story", TAKEN);
      retireCharacter(context, pc);
      context.request(pc.seat, { kind: "character" });
      return void askHighlights(context);
  }
}

export const seasonHandlers = {
  "season-advance": byPc(seasonAdvance),
  "change-skin": byPc((context, { skin: id, moves }, pc) => {
    if (!hasSeasonAdvanceOpen(context.state, pc)) return LOCKED;
    const shelved = findSkin(context.state, id);
    if (!shelved || id === pc.skin) return refuse("no-such-skin", "Pick another Skin.", RULE);
    const { skin } = shelved;
    const refusal = whyNotMoves(skin, moves, picksIn(skin, pc));
    if (refusal) return refusal;
    copySkinIntoGame(context, id);
    return buyAdvance(context, pc, `a new Skin, ${skin.name}`, {
      ...TAKEN,
      skin: id,
      moves: startingMoves(shelved, moves),
      // Copied from the Skin, because clearing them with `undefined` would be lost when the event
      // is stored as JSON.
      sexMove: skin.sexMove,
      darkestSelf: skin.darkestSelf,
    });
  }),
} satisfies AdvancesHandlers;

function rewritingFields(sexMove: SexMove, { script }: DarkestSelf): Field[] {
  const keeps = { optional: true, placeholder: "Leave it empty to keep what is there." };
  return [
    prose("text", "The new wording", {
      ...when("advance", "sex-move", "darkest-self"),
      ...keeps,
      hint: [`Plain text, up to ${MAX_RULE_TEXT} characters.`],
      present: { field: "advance", texts: { "sex-move": sexMove.text, "darkest-self": script } },
    }),
    effectsField("effects", when("advance", "sex-move"), sexMove.effects),
    line("escape", "The way out", { ...when("advance", "darkest-self"), ...keeps }),
  ];
}

export function seasonOffers(state: State, pc: Pc): AdvancesOffer[] {
  if (!hasSeasonAdvanceOpen(state, pc)) return [];
  const [sexMove, darkestSelf] = [sexMoveOf(state, pc), darkestSelfOf(state, pc)];
  const left = untakenGrownMoves(pc);
  const grown = left.map((id) => option(id, GROWN_MOVES[id].name, GROWN_MOVES[id].text));
  const kinds = [
    ...(left.length > 0 ? [option("grow-up", "Gain two Growing Up moves")] : []),
    option("sex-move", "Rewrite your Sex Move"),
    option("darkest-self", "Rewrite your Darkest Self"),
    option("retire", "Retire, and start a new character", "This one becomes an NPC."),
  ];
  const example = {
    type: "season-advance" as const,
    advance: left.length > 0 ? ("grow-up" as const) : ("sex-move" as const),
    moves: left.slice(0, 2),
    text: "{you} stays until morning.",
  };
  const fields = [
    oneOf("advance", "Which?", kinds),
    someOf("moves", "Pick 2", grown, [2, 2], when("advance", "grow-up")),
    ...rewritingFields(sexMove, darkestSelf),
  ];
  const suggested = { ...example, effects: sexMove.effects, escape: darkestSelf.escape };
  // With nothing else left to buy, these answer the turn to pick an advance.
  const turn = openAdvances(state, pc)[0] ? undefined : findRequest(state, "advance", pc.id);
  const more = { ...ADVANCE_PRICE, turnId: turn?.id };
  const action = "Take a Season Advance";
  const take: AdvancesOffer = offer("sheet:advance", action, RULE, example, fields, more);
  const changes = shelfOf(state)
    .filter(({ id }) => id !== pc.skin)
    .map(({ id, skin }): AdvancesOffer =>
      offer(
        `sheet:advance:${id}`,
        `Become ${skin.name}`,
        RULE,
        { type: "change-skin", skin: id, moves: firstMoves(skin, picksIn(skin, pc)) },
        movesFields(skin, picksIn(skin, pc)),
        more,
      ),
    );
  return [{ ...take, suggested }, ...changes];
}
