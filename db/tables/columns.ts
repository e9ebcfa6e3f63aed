import type { ColumnType, Generated } from "kysely";

/** Written as a JSON string, since the drivers disagree about arrays. `lib` defines the contents. */
export type Jsonb<Value = unknown> = ColumnType<Value, string, string>;
export type OptionalJsonb<Value = unknown> = ColumnType<
  Value,
  string | null | undefined,
  string | null
>;

/** The columns of every table that holds prose. `lib/quotes` keeps them. */
export interface ProseColumns {
  /** The sources of its quotes, and the words of any that are withheld. Never show it. */
  quotes: OptionalJsonb;
  /** The version of the rendering. A trigger sets it to 0 when the words change. */
  proseVersion: Generated<number>;
}

/** Who may read an entry or know of a turn. `lib/game/audience.ts` says who holds each key. */
export type AudienceKey = "table" | "gm" | "players" | `seat:${string}` | `member:${string}`;
