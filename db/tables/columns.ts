import type { ColumnType } from "kysely";

/** Written as a JSON string, since the drivers disagree about arrays. `lib` defines the contents. */
export type Jsonb<Value = unknown> = ColumnType<Value, string, string>;
export type OptionalJsonb<Value = unknown> = ColumnType<
  Value,
  string | null | undefined,
  string | null
>;

/** Who may read an entry or know of a turn. `lib/game/audience.ts` says who holds each key. */
export type AudienceKey = "table" | "gm" | "players" | `seat:${string}` | `member:${string}`;
