import { checkSkin, type Fault, type Path } from "../check";
import { skin, type Skin } from "../schema";
import { decode } from "./decode";
import { canonicalName, FORMAT, MAX_FILE_BYTES, UnreadableFileError, VERSION } from "./format";
import { fieldOf, normalize } from "./normalize";
import { parseLoosely, parseNumber, type Parsed } from "./syntax";

const MAX_PROBLEMS = 8;

export type Reading = { ok: true; skin: Skin } | { ok: false; problems: string[] };

/** The part of a browser's `File` that reading needs. */
interface Source {
  size: number;
  arrayBuffer(): Promise<ArrayBuffer>;
}

/** Checks that this release can read the file's `format` and `version`. Returns the other fields. */
function checkAndDropHeader(file: unknown): unknown {
  if (canonicalName(String(fieldOf(file, "format"))) !== canonicalName(FORMAT)) {
    throw new UnreadableFileError(`This isn't a Skin file: its “format” should be “${FORMAT}”.`);
  }
  const version = parseNumber(String(fieldOf(file, "version"))) ?? 0;
  if (version > VERSION) {
    throw new UnreadableFileError(
      `This file is from a newer Vigil: its “version” is ${version}, and this one reads up to ${VERSION}. Ask whoever runs Vigil for you to update it.`,
    );
  }
  if (version !== VERSION)
    throw new UnreadableFileError(`The file's “version” should be ${VERSION}.`);
  const isHeader = (key: string): boolean => ["format", "version"].includes(canonicalName(key));
  return Object.fromEntries(Object.entries(file ?? {}).filter(([key]) => !isHeader(key)));
}

/** "moves 2 › strong › text", counting from 1. */
function fieldName(path: Path): string {
  const part = (step: PropertyKey): string =>
    typeof step === "number" ? ` ${step + 1}` : ` › ${String(step).slice(0, 40)}`;
  return path.map(part).join("").slice(" › ".length);
}

function describeFault({ path, message }: Fault, parsed: Parsed): string {
  if (path.length === 0) return `${message}.`;
  return `Line ${parsed.lineOf(path)}: “${fieldName(path)}” ${message}.`;
}

function readText(text: string): Reading {
  const parsed = parseLoosely(text);
  const faults: Fault[] = [];
  const checked = checkSkin(normalize(skin, checkAndDropHeader(parsed.value), faults));
  if (checked.ok && faults.length === 0) return checked;
  const all = checked.ok ? faults : faults.concat(checked.faults);
  const problems = all.slice(0, MAX_PROBLEMS).map((fault) => describeFault(fault, parsed));
  if (all.length > MAX_PROBLEMS) problems.push(`And ${all.length - MAX_PROBLEMS} more.`);
  return { ok: false, problems };
}

/** The Skin in a file, or what is wrong with the file, in sentences. */
export async function readSkinFile(file: Source): Promise<Reading> {
  if (file.size > MAX_FILE_BYTES) {
    return { ok: false, problems: [`A Skin file can be at most ${MAX_FILE_BYTES / 1000} kB.`] };
  }
  try {
    return readText(decode(new Uint8Array(await file.arrayBuffer())));
  } catch (error) {
    if (error instanceof UnreadableFileError) return { ok: false, problems: [error.message] };
    throw error;
  }
}
