import type { CharacterId, SeatId } from "@/lib/engine/seats";
import type { MoveContext, RecordedBy } from "../core/context";
import type { Build, Farewell, Who } from "../core/state";
import type { JokerContext } from "../jokers/events";
import type { RequestContext } from "../requests/events";

export type CharacterEvent =
  | ({ type: "character-made"; build: Build; wasNpc: boolean } & Who)
  | ({ type: "character-rebuilt"; build: Build } & Who)
  | { type: "character-edited"; character: CharacterId }
  | ({ type: "consent-given"; id: string } & Who)
  | ({ type: "consent-ended" } & Who)
  | ({ type: "character-left"; fate: "fallen" | "missing"; nth?: number } & Who)
  | { type: "farewell-begun"; seat: SeatId; farewell: Farewell }
  | ({ type: "last-words-said" } & Who)
  | { type: "farewell-ended"; seat: SeatId }
  | { type: "fate-told"; character: CharacterId }
  | { type: "npc-added"; character: CharacterId }
  | { type: "npc-died"; character: CharacterId; nth?: number };

export type CharacterContext = MoveContext<
  CharacterEvent | RecordedBy<JokerContext | RequestContext>
>;
