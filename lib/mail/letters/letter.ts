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
  | ({ kind: "button" } & Link)
  | { kind: "post"; byline: string; isPrivate: boolean; html: string; text: string }
  | { kind: "fact"; line: Line; pieces: Piece[]; isPrivate: boolean }
  | { kind: "holdings"; holdings: Holding[] };

/** A mail as data, from which its HTML and its plain text are both set. */
export interface Letter {
  subject: string;
  masthead: string;
  heading: string;
  blocks: Block[];
  accent?: Ruleset["accent"];
  /** What a reply will do. With it, the mail opens with the marker. */
  replyHint?: string;
  footer?: Link[];
}

/** Everything from this line on is cut from a reply. Mails already sent hold it: keep it as it is. */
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
