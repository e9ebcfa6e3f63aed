import type { Token } from "markdown-it";
import { contraryLines, RIGHT_TO_LEFT } from "./direction";
import type { Mark } from "./markers";
import { markerOf } from "./pairing";
import { escapeHtml } from "./text";

export interface Rendered {
  html: string;
  text: string;
}

export interface RenderedBlock extends Rendered {
  /** The words that `text` leaves out, because they are folded or under a spoiler. */
  covered: string;
}

/** The options and state that carry over from one paragraph to the next. */
export interface RenderState {
  asides: boolean;
  picture: (id: string) => string | null;
  mentionText: ((typed: string, ids: string[]) => string) | undefined;
  /** How many times each mark is open, in the order of opening. */
  marks: Map<Mark, number>;
  /** How many quotes enclose the current line. */
  quoteDepth: number;
  mentions: Set<string>;
  pictures: Set<string>;
}

type Tags = readonly [open: string, close: string];

/** A piece of a line, with the elements that enclose it. */
interface Run extends Rendered {
  within: Tags[];
}

const TAGS: Record<Mark, Tags> = {
  em: ["<em>", "</em>"],
  strong: ["<strong>", "</strong>"],
  s: ["<s>", "</s>"],
  u: ["<u>", "</u>"],
  aside: ['<span class="aside">', "</span>"],
  // A spoiler is revealed on focus, so a tap or the Tab key opens it without JavaScript.
  spoiler: ['<span class="spoiler" tabindex="0">', "</span>"],
};

export function isLeftOut(state: RenderState): boolean {
  return !state.asides && state.marks.has("aside");
}

function countMarks(token: Token, change: number, { marks }: RenderState): void {
  for (const mark of markerOf(token).marks) {
    const count = (marks.get(mark) ?? 0) + change;
    if (count > 0) marks.set(mark, count);
    else marks.delete(mark);
  }
}

function renderToken(token: Token, state: RenderState): Rendered {
  const typed = { html: escapeHtml(token.content), text: token.content };
  switch (token.type) {
    case "softbreak":
      return { html: "<br />\n", text: "\n" };
    case "link_close":
      return { html: "", text: token.content && ` (${token.content})` };
    case "mark_open":
    case "mark_close":
      // An aside keeps its brackets, so that it reads as one in mail and to a screen reader.
      return markerOf(token).key === "((" ? typed : { html: "", text: "" };
    case "mention": {
      const { ids } = token.meta as { ids: string[] };
      // Whoever is named in a quote was called by the original, and isn't called again.
      if (state.quoteDepth === 0) for (const id of ids) state.mentions.add(id);
      const text = state.mentionText?.(token.content, ids);
      if (text !== undefined) return { html: escapeHtml(text), text };
      return { ...typed, html: `<span class="mention">${typed.html}</span>` };
    }
    case "picture": {
      const text = token.content ? `[Picture: ${token.content}]` : "[Picture]";
      const source = state.picture(token.info);
      if (source === null) return { html: escapeHtml(text), text };
      state.pictures.add(token.info);
      return { html: `<img src="${escapeHtml(source)}" alt="${typed.html}" />`, text };
    }
    default:
      return typed;
  }
}

/** Italics inside italics are set upright, as in print, so that the stressed word still stands out. */
function openTags({ marks }: RenderState): Tags[] {
  return [...marks].flatMap(([mark, count]) =>
    mark === "em" && count % 2 === 0 ? [] : [TAGS[mark]],
  );
}

function toRuns(tokens: Token[], state: RenderState): Run[] {
  const runs: Run[] = [];
  let link: { tags: Tags; depth: number } | null = null;
  let afterGap = false;
  for (const token of tokens) {
    if (token.type === "mark_open") countMarks(token, 1, state);
    if (token.type === "link_close") link = null;
    if (token.type === "link_open") {
      const href = escapeHtml(String(token.attrGet("href")));
      const tags: Tags = [`<a href="${href}" rel="nofollow noreferrer">`, "</a>"];
      link = { tags, depth: openTags(state).length };
    }
    if (isLeftOut(state)) {
      afterGap = true;
    } else {
      const rendered = renderToken(token, state);
      const within = openTags(state);
      if (link) within.splice(link.depth, 0, link.tags);
      if (rendered.text !== "" && afterGap) afterGap = !closeGap(runs, rendered);
      if (rendered.text !== "" && !afterGap) runs.push({ ...rendered, within });
    }
    if (token.type === "mark_close") countMarks(token, -1, state);
  }
  if (afterGap) trimEnd(runs, /\s/);
  return runs;
}

function trimEnd(runs: Run[], space: RegExp): void {
  for (let last = runs.at(-1); last && space.test(last.text.slice(-1)); last = runs.at(-1)) {
    if (last.text.trim() === "") runs.pop();
    else Object.assign(last, { html: last.html.trimEnd(), text: last.text.trimEnd() });
  }
}

/**
 * Removes the stray space or empty line that a left-out aside leaves. Returns false if that empties
 * `next`.
 */
function closeGap(runs: Run[], next: Rendered): boolean {
  if (/^[\s.,;:!?]/.test(next.text)) trimEnd(runs, /[^\S\n]/);
  if ((runs.at(-1)?.text ?? "\n") !== "\n") return true;
  Object.assign(next, { html: next.html.trimStart(), text: next.text.trimStart() });
  return next.text !== "";
}

/**
 * Gives a line its own direction where that isn't its paragraph's. On a phone many people part
 * their paragraphs with one line break, and the line's punctuation would stand at the wrong end.
 */
function withLineDirections(runs: Run[]): Run[] {
  const text = runs.map((run) => run.text).join("");
  if (!RIGHT_TO_LEFT.test(text)) return runs;
  const tags = contraryLines(text.split("\n")).map((direction): Tags[] =>
    direction ? [[`<span dir="${direction}">`, "</span>"]] : [],
  );
  let line = 0;
  return runs.map((run) => {
    line += run.text.split("\n").length - 1;
    return run.text === "\n" ? run : { ...run, within: [...(tags[line] ?? []), ...run.within] };
  });
}

/**
 * Marks may overlap and span paragraphs, so elements are opened and closed around each run as it
 * needs them. That is what keeps the result well-formed.
 */
export function renderInline(tokens: Token[], state: RenderState): RenderedBlock {
  let html = "";
  let text = "";
  let covered = "";
  let open: Tags[] = [];
  for (const run of [
    ...withLineDirections(toRuns(tokens, state)),
    { html: "", text: "", within: [] },
  ]) {
    let shared = 0;
    while (shared < open.length && open[shared] === run.within[shared]) shared++;
    for (const [, closing] of open.slice(shared).reverse()) html += closing;
    for (const [opening] of run.within.slice(shared)) html += opening;
    html += run.html;
    if (!run.within.includes(TAGS.spoiler)) text += run.text;
    else if (open.includes(TAGS.spoiler)) covered += run.text;
    else [text, covered] = [`${text}[Spoiler]`, `${covered}\n${run.text}`];
    open = run.within;
  }
  return { html, text, covered: covered.trim() };
}
