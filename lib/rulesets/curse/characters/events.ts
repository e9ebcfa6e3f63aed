import type { CharacterId } from "@/lib/engine/seats";
import type { MoveContext, RecordedBy } from "../core/context";
import type { Build, Who } from "../core/state";
import type { JokerContext } from "../jokers/events";
import type { RequestContext } from "../requests/events";

export type CharacterEvent =
  | ({ type: "character-made"; build: Build; wasNpc: boolean } & Who)
  | ({ type: "character-rebuilt"; build: Build } & Who)
  | { type: "character-edited"; character: CharacterId }
  | ({ type: "consent-given"; id: string } & Who)
  | ({ type: "consent-ended" } & Who)
  | ({ type: "character-left"; fate: "fallen" | "missing"; nth?: number } & Who)
  | { type: "fate-told"; character: CharacterId }
  | { type: "npc-added"; character: CharacterId }
  | { type: "npc-died"; character: CharacterId; nth?: number };

export type CharacterContext = MoveContext<
  CharacterEvent | RecordedBy<JokerContext | RequestContext>
>;
