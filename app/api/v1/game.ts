import { z } from "zod";
import type { Field, Offer, Option } from "@/lib/engine/offer";
import { phraseText, type Phrase } from "@/lib/engine/phrase";
import type { LoadedGame, Seat } from "@/lib/game/loaded-game";
import { seatViewOf } from "@/lib/game/seat-view";
import { mayPass } from "@/lib/transaction/pass-turn";

/** The only move that belongs to no ruleset. It gives a turn to speak an entry in `choices`. */
export const PASS = "table/pass";

export const role = z.enum(["gm", "player", "spectator"]);
export const move = z.looseObject({ type: z.string() }).meta({ id: "Move" });

const turn = z.object({
  id: z.string(),
  seat: z.string(),
  kind: z.string(),
  task: z.string().describe("Completes “Your turn to …”."),
  help: z.string().optional(),
  blocking: z.boolean().describe("Whether the story waits for it."),
  dueAt: z.iso.datetime().nullable(),
  sceneId: z.string().nullable(),
  threadId: z.string().nullable(),
});

const field = z.looseObject({
  name: z.string().describe("The property of the move that it fills in."),
  kind: z.string(),
  label: z.string(),
});

const choice = z.object({
  type: z.string(),
  subject: z.string().describe("What it acts on. Unique among the choices of one type."),
  turnId: z.string().optional().describe("The turn that it answers. Without one it is optional."),
  action: z.string(),
  cost: z.string().optional(),
  warning: z.string().optional(),
  rule: z.string().optional(),
  fields: z.array(field).describe("What can be changed in the example, and within what bounds."),
  example: move,
  suggested: move.optional().describe("The move that the screen preselects, if not the example."),
});

export const game = z
  .object({
    id: z.string(),
    title: z.string(),
    ruleset: z.string(),
    phase: z.enum(["setup", "play", "epilogue", "finished"]),
    me: z.string().describe("The id of the token's seat."),
    pulse: z.int().describe("Changes when this seat has something new to see."),
    seats: z.array(
      z.object({ id: z.string(), name: z.string(), role, character: z.string().nullable() }),
    ),
    characters: z.array(
      z.object({ id: z.string(), name: z.string(), seat: z.string().nullable(), fate: z.string() }),
    ),
    scenes: z.array(
      z.object({
        id: z.string(),
        title: z.string(),
        cast: z.array(z.string()),
        isPaused: z.boolean(),
      }),
    ),
    view: z.unknown().describe("What this seat may know of the rules' state. It varies by game."),
    turns: z.array(turn),
    choices: z.array(choice),
    readyMade: z
      .array(z.object({ name: z.string(), role: z.string(), history: z.string(), move }))
      .optional()
      .describe("The starter story's characters that `takeReadyMade` could take now, if any."),
  })
  .meta({ id: "Game" });

type SerializedField = z.infer<typeof field>;
type Spell = (phrase: Phrase) => string;

/** A seat's `SeatView` as the API returns it, with each phrase turned into plain text. */
export function serializeGame(table: LoadedGame, me: Seat, now: Date): z.infer<typeof game> {
  const seatView = seatViewOf(table, me, now);
  const spell: Spell = (phrase) => phraseText(phrase, seatView.names);
  // Cached: offers of one kind share their fields, and a long game has an offer for each of
  // hundreds of characters.
  const serializedFields = new Map<Field[], SerializedField[]>();
  function serializeFields(fields: Field[]): SerializedField[] {
    const serialized =
      serializedFields.get(fields) ?? fields.map((each) => serializeField(each, spell));
    serializedFields.set(fields, serialized);
    return serialized;
  }
  const passable = table.turns.filter((turn) => turn.seatId === me.id && mayPass(table, turn, now));
  return {
    id: seatView.game.id,
    title: seatView.game.title,
    ruleset: seatView.game.ruleset,
    phase: seatView.game.phase,
    me: me.id,
    pulse: seatView.pulse,
    seats: seatView.seats.map(({ id, name, role, character }) => ({ id, name, role, character })),
    characters: seatView.cast.map(({ id, seat, fate }) => ({
      id,
      name: seatView.names.typed?.[id] ?? spell([{ character: id }]),
      seat,
      fate,
    })),
    scenes: seatView.scenes,
    view: seatView.view,
    readyMade:
      seatView.readyMade?.[0] &&
      seatView.readyMade.map(({ name, role, history, move }) => ({ name, role, history, move })),
    turns: seatView.turns.map((turn) => ({
      id: turn.id,
      seat: turn.seatId,
      kind: turn.kind,
      task: spell(turn.task),
      help: turn.help && spell(turn.help),
      blocking: turn.blocking,
      dueAt: turn.dueAt?.toISOString() ?? null,
      sceneId: turn.sceneId,
      threadId: turn.threadId,
    })),
    choices: [
      // An offer has the ruleset's key for its turn, but commands need the turn's database id.
      ...decliningFirst(seatView.offers).map((offer) =>
        serializeOffer(
          offer,
          seatView.turns.find(({ key }) => key === offer.turnId)?.id,
          serializeFields(offer.fields),
          spell,
        ),
      ),
      ...passable.map(({ id: turnId }) => ({
        type: PASS,
        subject: turnId,
        turnId,
        action: "Pass, or answer with a post",
        fields: [],
        example: { type: PASS, turnId },
      })),
    ],
  };
}

/** Moves each offer that declines a turn in front of that turn's other answers. */
function decliningFirst(offers: Offer[]): Offer[] {
  const ordered = offers.filter(({ declines }) => !declines);
  for (const offer of offers.filter(({ declines }) => declines)) {
    const first = ordered.findIndex(({ turnId }) => turnId === offer.turnId);
    ordered.splice(first === -1 ? ordered.length : first, 0, offer);
  }
  return ordered;
}

function serializeOffer(
  offer: Offer,
  turnId: string | undefined,
  fields: SerializedField[],
  spell: Spell,
): z.infer<typeof choice> {
  return {
    type: offer.type,
    subject: offer.subject,
    turnId,
    action: spell(offer.action),
    cost: offer.cost && spell(offer.cost),
    warning: offer.warning && spell(offer.warning),
    rule: offer.rule,
    fields,
    example: offer.example,
    suggested: offer.suggested,
  };
}

function serializeField(source: Field, spell: Spell): SerializedField {
  const serializeOption = ({ value, label, note, when, needs }: Option): object => ({
    value,
    label: spell(label),
    note: note && spell(note),
    when,
    needs,
  });
  return {
    ...source,
    label: spell(source.label),
    hint: source.hint && spell(source.hint),
    ...("options" in source && { options: source.options.map(serializeOption) }),
    ...(source.kind === "rows" && {
      fields: source.fields.map((each) => serializeField(each, spell)),
    }),
    ...(source.kind === "match" && {
      parts: source.parts.map(({ name, label }) => ({ name, label: spell(label) })),
    }),
  };
}
