import type { Piece, Spelled } from "@/lib/engine/phrase";
import type { Holding, Ruleset } from "@/lib/engine/ruleset";

export { spelled as lineOf } from "@/lib/engine/phrase";

export type Line = Spelled;

export interface Link {
  label: string;
  url: string;
}

/** Every string here is plain text, except a post's `html`. */
export type Block =
  | { kind: "paragraph" | "note"; line: Line }
  | { kind: "section"; title: string }
  | { kind: "code"; code: string }
  | ({ kind: "button" } & Link)
  | { kind: "post"; byline: string; isPrivate: boolean; html: string; text: string }
  | { kind: "fact"; line: Line; pieces: Piece[]; isPrivate: boolean }
  | { kind: "holdings"; holdings: Holding[] };

/** A mail as data. Its HTML and its plain text are both rendered from this. */
export interface Letter {
  subject: string;
  masthead: string;
  heading: string;
  blocks: Block[];
  accent?: Ruleset["accent"];
  /** Tells the reader what a reply will do. If it is set, the mail opens with `REPLY_MARKER`. */
  replyHint?: string;
  footer?: Link[];
}

/**
 * Everything from this line on is cut from a reply. Never reword it: mails already sent contain it.
 */
export const REPLY_MARKER = "Vigil: write your reply above this line";

/** A piece's own notation if it fits on a tile, like "K♥"; otherwise its name. */
export function pieceLabel({ code, spoken }: Piece): string {
  return code.length <= 3 ? code : spoken;
}

export function lineText(line: Line): string {
  return line.map((part) => (typeof part === "string" ? part : pieceLabel(part))).join("");
}

export function holdingText({ label, pieces = [], text }: Holding): string {
  const parts = [pieces.map(pieceLabel).join(" "), text].filter(Boolean);
  return `${label}: ${parts.join(", ") || "none"}`;
}

export function paragraphs(text: string): Block[] {
  return text.split(/\n{2,}/).map((part) => ({ kind: "paragraph", line: [part] }));
}

export function note(text: string): Block {
  return { kind: "note", line: [text] };
}
