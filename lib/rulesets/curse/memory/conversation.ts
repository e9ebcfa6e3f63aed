import { anyOf, option } from "@/lib/engine/fields";
import { say } from "@/lib/engine/phrase";
import type { CharacterId, SeatId } from "@/lib/engine/seats";
import { allAmong } from "../core/fields";
import type { MoveHandlers } from "../core/handlers";
import { playerAt, seated } from "../core/lookup";
import type { CurseOffer } from "../core/offers";
import { refuse, type CurseRefusal } from "../core/refusals";
import type { CurseState } from "../core/state";
import type { MemoryContext } from "./events";
import type { MemoryMove } from "./moves";

export function whyNotRemembered(state: CurseState, about: CharacterId): CurseRefusal | null {
  if (state.cast.some(({ id, fate }) => id === about && fate !== "present")) return null;
  const says = "Only a character who has left play, or an NPC who died in it, can be remembered.";
  return refuse("not-fallen", says, "memory.conversation");
}

function others(state: CurseState, seat: SeatId): SeatId[] {
  return seated(state).flatMap((player) => (player.seat === seat ? [] : [player.seat]));
}

/** A player with no new character would have to mourn in the voice of the one who is gone. */
function mayMourn(state: CurseState, about: CharacterId, seat: SeatId): boolean {
  const wasTheirs = state.cast.some((one) => one.id === about && one.seat === seat);
  return !wasTheirs || playerAt(state, seat).character !== null;
}

/** Opens the conversation about someone who has just been lost, for all who have a character. */
export function inviteRemembering(context: MemoryContext, about: CharacterId): void {
  const { state } = context;
  const invited = seated(state).flatMap(({ seat, character }) => (character ? [seat] : []));
  const id = context.nextId("memory");
  context.thread = id;
  context.record({
    type: "conversation-opened",
    seat: state.gm,
    about,
    invited,
    id,
    how: "by-death",
  });
}

export const conversationHandlers = {
  remember(context, { about, invited }) {
    const { seat } = context.actor;
    const refusal = whyNotRemembered(context.state, about);
    if (refusal) return refusal;
    if (!allAmong(others(context.state, seat), invited)) {
      const says = "You can invite only the other players who are still in the game.";
      return refuse("cannot-invite", says, "memory.conversation");
    }
    const open = context.state.cast.find(({ id }) => id === about)?.conversation;
    const id = open ?? context.nextId("memory");
    context.thread = id;
    context.record({
      type: "conversation-opened",
      ...{ seat, about, id },
      invited: invited.filter((guest) => mayMourn(context.state, about, guest)),
      ...(open && { how: "again" }),
    });
  },
} satisfies MoveHandlers<MemoryMove, MemoryContext>;

export function conversationOffers(state: CurseState, seat: SeatId): CurseOffer<MemoryMove>[] {
  const invited = others(state, seat);
  const guests = invited.map((guest) => option(guest, [{ seat: guest }]));
  return state.cast
    .filter(({ fate }) => fate !== "present")
    .map(({ id }) => ({
      type: "remember",
      subject: `fallen:${id}`,
      action: say`Remember ${{ character: id }}`,
      cost: ["Each true detail can earn 1 Memory point"],
      rule: "memory.conversation",
      fields: anyOf("invited", "Talk with", guests, { hint: ["With nobody, it is a soliloquy."] }),
      narration: "In character, recall something about them that happened in play.",
      scenes: "any",
      example: { type: "remember", about: id, invited },
      suggested: {
        type: "remember",
        about: id,
        invited: invited.filter((guest) => mayMourn(state, id, guest)),
      },
    }));
}
