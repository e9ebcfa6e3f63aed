import { skin as schema, type Skin } from "../schema";
import { FORMAT, VERSION } from "./format";

/** Fields that hold prose, which is easiest to edit on a line of its own. */
const PROSE = ["text", "script"];

function shouldWrite([name, value]: [string, unknown]): boolean {
  return value !== undefined && !(name === "effects" && JSON.stringify(value) === "[]");
}

/** JSON with each effect, and any other small group, on one line. */
function print(value: unknown, indent: string): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const entries = Object.entries(value).filter(shouldWrite);
  const deeper = `${indent}  `;
  const parts = entries.map(
    ([name, inner]) => (isList ? "" : `"${name}": `) + print(inner, deeper),
  );
  if (entries.every(([name, inner]) => typeof inner !== "object" && !PROSE.includes(name))) {
    return isList ? `[${parts.join(", ")}]` : `{ ${parts.join(", ")} }`;
  }
  const lines = `\n${deeper}${parts.join(`,\n${deeper}`)}\n${indent}`;
  return isList ? `[${lines}]` : `{${lines}}`;
}

export function writeSkinFile(skin: Skin): string {
  // Postgres stores keys in an order of its own; the schema puts them back in the sheet's.
  return `${print({ format: FORMAT, version: VERSION, ...schema.parse(skin) }, "")}\n`;
}

/** "The Night Porter" is saved as "the-night-porter.skin.json". */
export function skinFileName({ name }: Skin): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["my"];
  return `${[...words.join("-")].slice(0, 50).join("")}.skin.json`;
}
