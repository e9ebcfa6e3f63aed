import pg from "pg";

const { builtins, getTypeParser } = pg.types;

/** How all three drivers read values: as `pg` does, but with int8 and `count(*)` as numbers. */
export const resultTypes = {
  getTypeParser: (...[type, format]: Parameters<typeof getTypeParser>): Parser =>
    type === builtins.INT8 ? exactNumber : (getTypeParser(type, format) as Parser),
};

type Parser = (value: string | Buffer) => unknown;

function exactNumber(text: string | Buffer): number {
  const value = Number(text);
  if (!Number.isSafeInteger(value)) {
    throw new RangeError(`${text.toString()} is too large to read as a number.`);
  }
  return value;
}
