import { z } from "zod";
import { label, optionalProse, prose } from "@/lib/engine/limits";
import type { CharacterId, SeatId } from "@/lib/engine/seats";

export const CARGOES = ["saffron", "gunpowder", "love letters"] as const;
export type Cargo = (typeof CARGOES)[number];

/** The key of the passage in which the Ferryman describes the river. */
export const RIVER = "river";
/** Night falls when this many turns at the oars have passed. */
export const DAYLIGHT = 6;

export const options = z.object({ width: z.number().int().min(7).max(20).default(12) });
export type Options = z.infer<typeof options>;

export const moves = z.discriminatedUnion("type", [
  z.object({ type: z.literal("board"), name: label, history: prose, cargo: z.enum(CARGOES) }),
  z.object({ type: z.literal("cast-off"), river: optionalProse }),
  z.object({ type: z.literal("row") }),
  z.object({ type: z.literal("rest") }),
  z.object({ type: z.literal("declare") }),
]);
export type Move = z.infer<typeof moves>;

export type Event =
  | { type: "seated"; seat: SeatId; isFerryman: boolean }
  | { type: "left"; seat: SeatId; character: CharacterId | null }
  | { type: "boarded"; seat: SeatId; character: CharacterId; cargo: Cargo }
  | { type: "cast-off"; isDescribed: boolean }
  | { type: "rowed"; character: CharacterId; die: number }
  | { type: "rested"; character: CharacterId }
  | { type: "declared"; character: CharacterId; cargo: Cargo }
  | { type: "ended"; hasLanded: boolean };

export interface Passenger {
  seat: SeatId;
  character: CharacterId;
  /** Known to their player alone, until it is declared. */
  cargo: Cargo;
  isDeclared: boolean;
}

export interface State {
  phase: "setup" | "play" | "over";
  width: number;
  rowed: number;
  hour: number;
  lastDie: number | null;
  ferryman: SeatId | null;
  players: SeatId[];
  passengers: Passenger[];
}

export function initial({ width }: Options): State {
  const nobody = { ferryman: null, players: [], passengers: [] };
  return { phase: "setup", width, rowed: 0, hour: 0, lastDie: null, ...nobody };
}

export function aboard(state: State): Passenger[] {
  return state.passengers.filter(({ seat }) => state.players.includes(seat));
}

export function passengerOf(state: State, seat: SeatId | null): Passenger | undefined {
  return aboard(state).find((passenger) => passenger.seat === seat);
}

export function rower(state: State): Passenger | undefined {
  const crew = aboard(state);
  return state.phase === "play" ? crew[state.hour % crew.length] : undefined;
}

export function mayBoard(state: State, seat: SeatId): boolean {
  return state.phase !== "over" && state.players.includes(seat) && !passengerOf(state, seat);
}

export function mayCastOff(state: State, seat: SeatId): boolean {
  return state.phase === "setup" && seat === state.ferryman && aboard(state).length > 0;
}

export function mayDeclare(state: State, seat: SeatId): boolean {
  return state.phase === "play" && passengerOf(state, seat)?.isDeclared === false;
}
