// Every name that the released contract exports, at its released path. A name that two paths share
// has an alias here. Remove a line only in a release that means to break other people's rulesets.
import type { SeatSight, Sight, TurnSight } from "@/lib/games/sight";

export { type ThreadOpening, type Entry, type Writing } from "@/lib/engine/entry";
export {
  option,
  when,
  oneOf,
  someOf,
  anyOf,
  numberIn,
  line,
  prose as proseField,
  flag,
  type More,
} from "@/lib/engine/fields";
export {
  storable,
  optionalLabel,
  label,
  optionalProse,
  prose,
  MAX_LABEL as LIMITS_MAX_LABEL,
  MAX_PROSE as LIMITS_MAX_PROSE,
  MAX_PLAYERS as LIMITS_MAX_PLAYERS,
} from "@/lib/engine/limits";
export {
  type Json,
  type Option,
  type PointsPart,
  type Field,
  type Offer,
} from "@/lib/engine/offer";
export {
  toPhrase,
  say,
  listOf,
  count,
  wordText,
  phraseText,
  spelled,
  type Piece,
  type Word,
  type Phrase,
  type Words,
  type Names,
  type Spelled,
} from "@/lib/engine/phrase";
export { seededRandom, pick, shuffled, type Random } from "@/lib/engine/random";
export { replay, replayFrom, type TakenBack, type LoggedEvent } from "@/lib/engine/replay";
export {
  type Refusal,
  type Decision,
  type Turn,
  type AutoMove,
  type CastMember,
  type Holding,
  type RuleText,
  type Reference,
  type Audit,
  type Ruleset,
  type StoredOptions,
} from "@/lib/engine/ruleset";
export {
  type Stage,
  type MoveStep,
  type Step,
  type Script,
  type Scripts,
} from "@/lib/engine/script";
export {
  hears,
  type SeatId,
  type CharacterId,
  type PlayingRole,
  type Actor,
  type Audience,
} from "@/lib/engine/seats";
export { MAX_LABEL, MAX_PROSE, MAX_PLAYERS } from "@/lib/engine/sizes";
export { step, type Play, type Stepped } from "@/lib/engine/step";
export { isTableMove, type TableMove } from "@/lib/engine/table-moves";
export { findRuleset, findScripts, rulesets } from "@/lib/rulesets/registry";
export { screensFor } from "@/components/registry";
export {
  type ScreenProps,
  type RulesetPage,
  type RulesetScreens,
} from "@/components/table/screens";

// The released members of the types that screens are handed. `Pick` refuses one that has gone.
export type SightMembers = Pick<
  Sight,
  | "game"
  | "gmTitle"
  | "sideScenes"
  | "award"
  | "me"
  | "seats"
  | "names"
  | "portraits"
  | "cast"
  | "scenes"
  | "sceneId"
  | "view"
  | "offers"
  | "turns"
  | "canTakeBack"
  | "canTakeOver"
  | "areRemindersLate"
  | "pulse"
>;
export type GameMembers = Pick<
  Sight["game"],
  "id" | "kind" | "ruleset" | "title" | "phase" | "turnHours" | "autoDefault"
>;
export type SeatMembers = Pick<
  SeatSight,
  | "id"
  | "role"
  | "name"
  | "character"
  | "isOccupied"
  | "isQuiet"
  | "awayUntil"
  | "isDeputy"
  | "isHeir"
>;
export type TurnMembers = Pick<
  TurnSight,
  | "id"
  | "key"
  | "source"
  | "seatId"
  | "kind"
  | "task"
  | "blocking"
  | "sceneId"
  | "threadId"
  | "openedAt"
  | "dueAt"
  | "isOverdue"
  | "stopped"
  | "controls"
  | "rule"
  | "help"
  | "weighsAwards"
>;
