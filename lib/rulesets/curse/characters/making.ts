import { flag, oneOf, option } from "@/lib/engine/fields";
import type { Field } from "@/lib/engine/offer";
import { say } from "@/lib/engine/phrase";
import type { CharacterId, SeatId } from "@/lib/engine/seats";
import { deal } from "../cards/piles";
import { ATTRIBUTE_NAME, ATTRIBUTES, COVERS, SUIT } from "../core/cards";
import { byCharacter, byPlayer } from "../core/handlers";
import type { HandlerResult, MoveHandlers, MoveOf } from "../core/handlers";
import { MAX_SCOPES } from "../core/limits";
import { livingNpcs } from "../core/lookup";
import type { CurseOffer } from "../core/offers";
import { refuse } from "../core/refusals";
import type { CurseRefusal } from "../core/refusals";
import { OPENER, whyNotScopes, withOpener } from "../core/scopes";
import type { Build, CurseState, Player } from "../core/state";
import { askNarration } from "../narration/narration";
import { answering } from "../requests/requests";
import { noSuchNpc, personFields } from "./cast";
import type { CharacterContext } from "./events";
import type { CharacterMove } from "./moves";

const POINTS = 10;

function whyNotBuild({ ratings, opener, scopes }: Build): CurseRefusal | null {
  const total = ATTRIBUTES.reduce((sum, attribute) => sum + ratings[attribute], 0);
  if (total !== POINTS) {
    const says = `The four Attributes add up to ${total}; they must make exactly ${POINTS}.`;
    return refuse("wrong-total", says, "character.attributes");
  }
  if (opener && ratings.humanity < 2) {
    const says = "An Opener loses 1 Humanity, so put at least 2 points there.";
    return refuse("opener-humanity", says, "character.opener");
  }
  return whyNotScopes(withOpener(scopes, opener), opener);
}

function finished({ ratings, opener, scopes }: Build): Build {
  const humanity = ratings.humanity - (opener ? 1 : 0);
  return { ratings: { ...ratings, humanity }, opener, scopes: withOpener(scopes, opener) };
}

export function dealCharacter(context: CharacterContext, seat: SeatId): void {
  for (const attribute of ATTRIBUTES) deal(context, seat, attribute);
}

function enter(
  context: CharacterContext,
  { seat, character: current, lives }: Player,
  character: CharacterId,
  move: MoveOf<CharacterMove, "make-character" | "take-over-npc">,
): HandlerResult {
  if (current || lives !== move.lives) {
    return refuse("already-made", "You have already made that character.", "character.replace");
  }
  const refusal = whyNotBuild(move);
  if (refusal) return refusal;
  const wasNpc = move.type === "take-over-npc";
  context.record({ type: "character-made", seat, character, build: finished(move), wasNpc });
  if (context.state.phase === "setup") return;
  dealCharacter(context, seat);
  // The first scene brings in everyone who is there before it.
  if (context.state.awaitsScene && lives === 0) return;
  askNarration(context, context.state.gm, character, { of: "entrance" });
}

export const makingHandlers = {
  "make-character": byPlayer((context, move, player) => {
    const character = context.nextId("character");
    context.writings.push({ kind: "character", character, name: move.name, history: move.history });
    return enter(context, player, character, move);
  }),
  "take-over-npc": byPlayer((context, move, player) =>
    livingNpcs(context.state).includes(move.npc)
      ? enter(context, player, move.npc, move)
      : noSuchNpc(),
  ),
  "rebuild-character": byCharacter((context, move, { seat, character }) => {
    const rebuilt = { seat, character: character.id, build: finished(move) };
    return whyNotBuild(move) ?? context.record({ type: "character-rebuilt", ...rebuilt });
  }),
} satisfies MoveHandlers<CharacterMove, CharacterContext>;

function buildFields(): Field[] {
  const parts = ATTRIBUTES.map((name) => ({
    name,
    label: `${ATTRIBUTE_NAME[name]} ${SUIT[name]}`,
    hint: COVERS[name],
  }));
  return [
    {
      kind: "points",
      name: "ratings",
      label: ["Attributes"],
      parts,
      min: 1,
      max: 5,
      total: POINTS,
    },
    flag("opener", "An Opener, who can make gateways to the Between", {
      hint: say`Adds the Scope “${OPENER}”, which can be their only one, and costs 1 Humanity, so put at least 2 there.`,
    }),
    {
      kind: "labels",
      name: "scopes",
      label: ["Scopes"],
      hint: [
        "Where their know-how comes from. Each one left for later earns a Memory point in play.",
      ],
      placeholder: "Night-shift nurse",
      min: 1,
      max: MAX_SCOPES,
      optionalWith: "opener",
    },
  ];
}

export function makingOffers(
  state: CurseState,
  { seat, character, lives }: Player,
): CurseOffer<CharacterMove>[] {
  if (character) {
    if (state.phase !== "setup") return [];
    const { ratings, opener, scopes } = character;
    const asChosen = { ...ratings, humanity: ratings.humanity + (opener ? 1 : 0) };
    return [
      {
        type: "rebuild-character",
        subject: `character:${character.id}`,
        action: ["Change Attributes or Scopes"],
        rule: "character.attributes",
        fields: buildFields(),
        example: { type: "rebuild-character", ratings: asChosen, opener, scopes },
      },
    ];
  }
  const ratings = { focus: 3, stability: 2, stamina: 2, humanity: 3 };
  const build = { lives, ratings, opener: false, scopes: ["Survivor"] };
  const common = { subject: "character", ...answering(state, seat, "character") };
  const offers: CurseOffer<CharacterMove>[] = [
    {
      type: "make-character",
      ...common,
      action: ["Make this character"],
      rule: "character.attributes",
      fields: [...personFields(), ...buildFields()],
      example: { type: "make-character", name: "A survivor", history: "", ...build },
    },
  ];
  const npcs = livingNpcs(state);
  if (npcs[0]) {
    const options = npcs.map((id) => option(id, [{ character: id }]));
    offers.push({
      type: "take-over-npc",
      ...common,
      action: ["Take over an NPC"],
      rule: "character.replace",
      fields: [oneOf("npc", "Who?", options), ...buildFields()],
      example: { type: "take-over-npc", npc: npcs[0], ...build },
    });
  }
  return offers;
}
