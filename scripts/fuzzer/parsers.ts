import { markdownOf } from "@/lib/book/export/markdown";
import { ownWords } from "@/lib/mail/replies/own-words";
import { proseFromHtml } from "@/lib/prose/from-html";
import { renderProse } from "@/lib/prose/render";
import { sentencesOf } from "@/lib/prose/sentences";
import { MAX_FILE_BYTES } from "@/lib/rulesets/monsterhearts/skins/file/format";
import { readSkinFile } from "@/lib/rulesets/monsterhearts/skins/file/read";
import { highlight } from "@/lib/timeline/search/excerpt";
import type { Term } from "@/lib/timeline/search/terms";
import { HTML, PROSE, REPLY, SEARCH, SKIN } from "./pieces";

export interface Parser {
  name: string;
  pieces: readonly string[];
  /** The length of input at which its time is measured. */
  longest: number;
  /** May refuse its input, but must not throw. */
  read(text: string): unknown;
}

const POST = 50_000;
const mentionable = [{ id: "ana", name: "Ana" }];
const sender = { name: "Vigil", addresses: ["vigil@example.com"] };
const TERMS: Term[] = [
  { words: ["a"], match: "whole" },
  { words: ["a", "word"], match: "prefix" },
  { words: ["amp"], match: "inside" },
  { words: ["🕯"], match: "emoji" },
];

export const PARSERS: Parser[] = [
  {
    name: "prose",
    pieces: PROSE,
    longest: POST,
    read: (text) => renderProse(text, { mentionable }),
  },
  { name: "sentences", pieces: PROSE, longest: POST, read: sentencesOf },
  {
    name: "markdown",
    pieces: PROSE,
    longest: POST,
    read: (text) => markdownOf(renderProse(text).html),
  },
  { name: "html", pieces: HTML, longest: 2 * POST, read: proseFromHtml },
  {
    name: "reply",
    pieces: REPLY,
    longest: 2 * POST,
    read: (text) => ownWords({ text, html: "", fromName: "Ana" }, sender),
  },
  {
    name: "html-reply",
    pieces: [...HTML, ...REPLY],
    longest: 2 * POST,
    read: (html) => ownWords({ text: "", html, fromName: "Ana" }, sender),
  },
  {
    name: "skin",
    pieces: SKIN,
    // A character takes up to three bytes.
    longest: Math.floor(MAX_FILE_BYTES / 3) - 100,
    read: (text) => readSkinFile(new Blob([`{"name":${text}`])),
  },
  { name: "excerpt", pieces: SEARCH, longest: POST, read: (text) => highlight(text, TERMS) },
];
