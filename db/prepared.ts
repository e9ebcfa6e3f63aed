/*
 * Kysely takes longer to build one of the game page's queries than Postgres takes to run it, and
 * Postgres takes longer still to plan it. So the few queries that every page and move needs are
 * built once per process, and planned once per connection (see named-statements.ts).
 */
import { sql, type CompiledQuery } from "kysely";
import type { Db } from "./connection";
import { PREPARED_MARK } from "./named-statements";

/** A parameter of a compiled query, which is replaced by the value of this name on each call. */
class Placeholder {
  constructor(readonly name: string) {}
}

function placeholders(hiddenFromPlanner: Partial<Record<string, string>>): object {
  return new Proxy(hiddenFromPlanner, {
    get(types, name: string) {
      const type = types[name];
      const placeholder = new Placeholder(name);
      return type ? sql`(select ${placeholder}::${sql.raw(type)})` : placeholder;
    },
  });
}

/**
 * A query that is compiled on first use and reused after that. `build` is given placeholders in
 * place of the values: it may bind them, but must not inspect them. Name the columns of the result,
 * since Postgres refuses a prepared `select *` once a migration has added a column.
 *
 * Postgres reuses a plan only if planning for the actual values would not look cheaper, as it can
 * for a null or a new game's id. List such values in `hiddenFromPlanner`, each with its SQL type.
 */
export function prepared<Values extends object, Row>(
  build: (db: Db, values: Values) => { compile(db: Db): CompiledQuery<Row> },
  hiddenFromPlanner: Partial<Record<keyof Values & string, string>> = {},
): (db: Db, values: Values) => Promise<Row[]> {
  let query: CompiledQuery<Row> | undefined;
  return async (db, values) => {
    query ??= marked(build(db, placeholders(hiddenFromPlanner) as Values).compile(db));
    const parameters = query.parameters.map((value) =>
      value instanceof Placeholder ? values[value.name as keyof Values] : value,
    );
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}

/** The result of a `select` without `from`, which always has exactly one row. */
export function onlyRow<Row>([row]: Row[]): Row {
  if (!row) throw new Error("A select without a table has one row.");
  return row;
}

function marked<Row>(query: CompiledQuery<Row>): CompiledQuery<Row> {
  return { ...query, sql: PREPARED_MARK + query.sql };
}
