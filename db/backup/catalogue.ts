/* Reads Vigil's schema from Postgres's catalogue, so that a backup can't miss a new table. */
import { sql } from "kysely";
import type { Db } from "../connection";
import { MIGRATIONS_TABLE } from "../migrate";

export interface Column {
  name: string;
  type: string;
}

export interface CatalogueTable {
  name: string;
  /** Generated columns are left out. */
  columns: Column[];
}

/** A table, view, sequence, function or type, as a `drop` statement names it. */
export interface SchemaObject {
  type: string;
  identity: string;
}

const schema = sql`(select oid from pg_namespace where nspname = current_schema())`;
const isOurs = sql`c.relnamespace = ${schema} and not exists (
  select from pg_depend where classid = 'pg_class'::regclass and objid = c.oid and deptype = 'e')`;

/** Every table but the migrator's own. */
export async function tablesIn(db: Db): Promise<CatalogueTable[]> {
  const { rows } = await sql<CatalogueTable>`
    select c.relname as name,
      json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod))
        order by attnum) as columns
    from pg_class c join pg_attribute on attrelid = c.oid
    where c.relkind = 'r' and ${isOurs} and c.relname not in (${MIGRATIONS_TABLE}, ${`${MIGRATIONS_TABLE}_lock`})
      and attnum > 0 and not attisdropped and attgenerated = ''
    group by c.relname order by c.relname`.execute(db);
  return rows;
}

export async function sequencesIn(db: Db): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`
    select relname as name from pg_class c where relkind = 'S' and ${isOurs} order by 1`.execute(
    db,
  );
  return rows.map(({ name }) => name);
}

export async function objectsIn(db: Db): Promise<SchemaObject[]> {
  const { rows } = await sql<SchemaObject>`
    select type, identity from pg_depend d, pg_identify_object(d.classid, d.objid, 0)
    where d.refclassid = 'pg_namespace'::regclass and d.refobjid = ${schema}
      and type in ('table', 'view', 'materialized view', 'sequence', 'function', 'type')
      and not exists (select from pg_depend e
        where (e.classid, e.objid) = (d.classid, d.objid) and e.deptype in ('e', 'i'))`.execute(db);
  return rows;
}

/**
 * The statements that remove each foreign key and trigger for a restore, and that put it back.
 * Foreign keys may be circular, and the triggers already ran when the rows were first written.
 * None of the statements needs a superuser, which Neon doesn't offer.
 */
export async function constraintsIn(db: Db): Promise<{ remove: string; restore: string }[]> {
  const { rows } = await sql<{ remove: string; restore: string }>`
    select format('alter table %I drop constraint %I', relname, conname) as remove,
      format('alter table %I add constraint %I %s', relname, conname, pg_get_constraintdef(k.oid))
        as restore
    from pg_constraint k join pg_class c on c.oid = conrelid where contype = 'f' and ${isOurs}
    union all
    select format('alter table %I disable trigger %I', relname, tgname),
      format('alter table %I enable trigger %I', relname, tgname)
    from pg_trigger join pg_class c on c.oid = tgrelid
    where not tgisinternal and tgenabled = 'O' and ${isOurs}`.execute(db);
  return rows;
}

/** Overrides the server's text formats, timeout and row security until the transaction ends. */
export async function fixValueFormats(trx: Db): Promise<void> {
  await sql`select set_config('timezone', 'UTC', true), set_config('datestyle', 'ISO, YMD', true),
    set_config('intervalstyle', 'postgres', true), set_config('bytea_output', 'hex', true),
    set_config('extra_float_digits', '3', true), set_config('statement_timeout', '0', true),
    set_config('row_security', 'off', true)`.execute(trx);
}
