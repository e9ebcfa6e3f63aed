import { line, oneOf, option, prose } from "@/lib/engine/fields";
import type { Offer } from "@/lib/engine/offer";
import type { Turn } from "@/lib/engine/ruleset";
import type { SeatId } from "@/lib/engine/seats";
import { CARGOES, mayBoard, mayCastOff, mayDeclare, rower, type Move, type State } from "./state";

export function turns(state: State): Turn<Move>[] {
  const seat = rower(state)?.seat;
  if (!seat) return [];
  return [
    {
      id: `oars:${state.hour}:${seat}`,
      seat,
      kind: "oars",
      audience: "table",
      blocking: true,
      task: ["take the oars"],
      help: ["Rowing rolls a die. Resting only spends the hour."],
      rule: "crossing",
      default: { type: "rest" },
    },
  ];
}

function offer(example: Move, action: string, more?: Partial<Offer<Move>>): Offer<Move> {
  const { type } = example;
  return { type, subject: type, action: [action], rule: "crossing", fields: [], example, ...more };
}

export function choices(state: State, seat: SeatId): Offer<Move>[] {
  const offers: Offer<Move>[] = [];
  if (mayBoard(state, seat)) {
    const cargoes = CARGOES.map((cargo) => option(cargo, cargo));
    const fields = [
      line("name", "Name"),
      prose("history", "Why must you cross?"),
      oneOf("cargo", "Hidden cargo", cargoes),
    ];
    const example: Move = { type: "board", name: "Wren", history: "Late.", cargo: "saffron" };
    offers.push(offer(example, "Board the ferry", { fields }));
  }
  if (mayCastOff(state, seat)) {
    const fields = [prose("river", "The river", { optional: true })];
    offers.push(offer({ type: "cast-off", river: "" }, "Cast off", { fields }));
  }
  for (const { id: turnId } of turns(state).filter((turn) => turn.seat === seat)) {
    offers.push(offer({ type: "row" }, "Row", { turnId, narration: "How do you row?" }));
    offers.push(offer({ type: "rest" }, "Rest", { turnId }));
  }
  if (mayDeclare(state, seat)) {
    offers.push(offer({ type: "declare" }, "Declare your cargo", { warning: ["All will know."] }));
  }
  return offers;
}
