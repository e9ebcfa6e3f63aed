import type { MarkdownIt, StateBlock } from "markdown-it";
import { ATTRIBUTION, attributionOf, FOLD_END, FOLD_START } from "./forum-blocks";
import { MAX_DEPTH, parseStateOf } from "./parse-state";

type BlockRule = (state: StateBlock, start: number, end: number, silent: boolean) => boolean;

/** Indents mean nothing in this dialect, so every block is read from trimmed lines. */
export function unindented(lines: string[]): string {
  return lines.map((line) => line.trim()).join("\n");
}

function lineAt(state: StateBlock, line: number): string {
  return line < state.lineMax ? state.src.slice(state.bMarks[line], state.eMarks[line]) : "";
}

function pushLine(state: StateBlock, tag: string, content: string): void {
  state.push("block_open", tag, 1);
  Object.assign(state.push("inline", "", 0), { content, children: [] });
  state.push("block_close", tag, -1);
}

/**
 * Past `MAX_DEPTH` a quote or fold marker is plain text. markdown-it's own limit would drop the
 * text.
 */
function mayNest(state: StateBlock): boolean {
  const parseState = parseStateOf(state);
  if (parseState.depth < MAX_DEPTH) return true;
  parseState.tooDeep = true;
  return false;
}

function pushNested(state: StateBlock, lines: string[]): void {
  const parseState = parseStateOf(state);
  parseState.depth++;
  state.md.block.parse(unindented(lines), state.md, parseState, state.tokens);
  parseState.depth--;
}

const SCENE_BREAK = /^(?:([-*_=~#—])\1{2,}|#|⁂)$/;

export function isSceneBreak(line: string): boolean {
  return SCENE_BREAK.test(line.replace(/\s/g, ""));
}

const sceneBreak: BlockRule = (state, start, _end, silent) => {
  if (!isSceneBreak(lineAt(state, start))) return false;
  if (silent) return true;
  state.push("hr", "hr", 0);
  state.line = start + 1;
  return true;
};

/** "# of days left" is a sentence, not a heading. */
const HEADING = /^(#{1,6})\s+(?!of\b)(\S.*)/;
/** The page uses h1 to h3 for its title, chapters and scenes, so a post's headings start at h4. */
const PAGE_HEADINGS = 3;

const heading: BlockRule = (state, start, _end, silent) => {
  const [, hashes, title] = HEADING.exec(lineAt(state, start)) ?? [];
  if (!hashes || !title) return false;
  if (silent) return true;
  // A row of hashes may close the heading. One alone closes only "#": "## Flat #" keeps its own.
  const words = title.replace(hashes === "#" ? /\s#+$/ : /\s#{2,}$/, "").trimEnd();
  pushLine(state, `h${Math.min(6, PAGE_HEADINGS + hashes.length)}`, words);
  state.line = start + 1;
  return true;
};

/** A quote needs a space after its ">", so that an emoticon such as ">_<" stays text. */
const QUOTED = /^>+(?:\s|$)/;

const quote: BlockRule = (state, start, _end, silent) => {
  if (!QUOTED.test(lineAt(state, start)) || !mayNest(state)) return false;
  if (silent) return true;
  const lines: string[] = [];
  for (state.line = start; QUOTED.test(lineAt(state, state.line)); state.line++) {
    lines.push(lineAt(state, state.line).slice(1));
  }
  state.push("block_open", "blockquote", 1);
  pushNested(state, lines);
  state.push("block_close", "blockquote", -1);
  return true;
};

const attribution: BlockRule = (state, start, _end, silent) => {
  const line = lineAt(state, start);
  if (!line.startsWith(ATTRIBUTION)) return false;
  if (silent) return true;
  const { speaker, ref } = attributionOf(line.slice(1));
  const token = state.push("inline", "", 0);
  Object.assign(token, { content: speaker && `${speaker}:`, children: [], meta: { ref } });
  state.line = start + 1;
  return true;
};

const BARE_FENCE = /^[:：]{3,}$/;
/** Two colons are enough before a word that can only mean a cover. */
const LABELLED_FENCE = /^[:：]{2}(?:[:：]+\s*|\s*(?=(?:spoilers?|cw|tw)\b))([^:：\s].*)/i;

/** "::: sighs :::" is an old way to write an action, not a label. */
function typedLabel(line: string): string | undefined {
  return line.endsWith("::") ? undefined : LABELLED_FENCE.exec(line)?.[1];
}

/** How a kind of fold starts and ends. Folds of one kind nest. */
interface Fence {
  labelOf(line: string): string | undefined;
  isEnd(line: string): boolean;
}

const TYPED: Fence = { labelOf: typedLabel, isEnd: (line) => BARE_FENCE.test(line) };
const FROM_TAG: Fence = {
  labelOf: (line) => (line.startsWith(FOLD_START) ? line.slice(1) : undefined),
  isEnd: (line) => line === FOLD_END,
};

/** The lines from `state.line` up to a fold's end. A typed fence inside a tag's fold isn't its end. */
function takeFolded(state: StateBlock, end: number, fence: Fence): string[] {
  const lines: string[] = [];
  const open = [fence];
  for (; state.line < end; state.line++) {
    const line = lineAt(state, state.line);
    const innermost = open.at(-1);
    if (innermost?.isEnd(line)) open.pop();
    else if (FROM_TAG.labelOf(line)) open.push(FROM_TAG);
    else if (innermost === TYPED && TYPED.labelOf(line)) open.push(TYPED);
    if (open.length === 0) break;
    lines.push(line);
  }
  state.line++;
  return lines;
}

function pushFold(state: StateBlock, label: string, lines: string[]): void {
  state.push("block_open", "details", 1);
  pushLine(state, "summary", label);
  pushNested(state, lines);
  state.push("block_close", "details", -1);
}

/** A fold that is never closed runs to the end: hiding too much is the safer mistake. */
const fold: BlockRule = (state, start, end, silent) => {
  const line = lineAt(state, start);
  const isBare = BARE_FENCE.test(line) && start + 1 < end;
  const label = FROM_TAG.labelOf(line) ?? TYPED.labelOf(line) ?? (isBare ? "Spoiler" : undefined);
  if (!label || !mayNest(state)) return false;
  if (silent) return true;
  state.line = start + 1;
  const lines = takeFolded(state, end, line.startsWith(FOLD_START) ? FROM_TAG : TYPED);
  // With nothing under it, "::: Spoiler: he is her brother" has its secret in the label.
  if (lines.join("") === "" && /^spoilers?\W+\w/i.test(label)) pushFold(state, "Spoiler", [label]);
  else pushFold(state, label, lines);
  return true;
};

const ONE_LINE_FOLD = /^[:：]{3,}\s*(spoilers?|cw|tw)\b[\s:：]*([^\s:：].*)[:：]{2}$/i;

/** "::: spoiler he is her brother :::" was meant as a fold, though it is typed like an action. */
const oneLineFold: BlockRule = (state, start, _end, silent) => {
  const [, kind, content] = ONE_LINE_FOLD.exec(lineAt(state, start)) ?? [];
  if (!kind || !content || !mayNest(state)) return false;
  if (silent) return true;
  pushFold(state, /^s/i.test(kind) ? "Spoiler" : "Content warning", [
    content.replace(/[:：]$/, ""),
  ]);
  state.line = start + 1;
  return true;
};

/** A hyphen is not a bullet, because it opens dialogue. Nor is the first star of "* sighs *". */
function bulletItem(line: string): string | undefined {
  return /\s\*$/.test(line) ? undefined : /^[*•]\s+(\S.*)/.exec(line)?.[1];
}

function numberedItem(line: string, index: number): string | undefined {
  const [, number, item] = /^(\d{1,3})\.\s+(\S.*)/.exec(line) ?? [];
  return number === String(index + 1) ? item : undefined;
}

/** A list has two items or more, and counts from 1, so no year or countdown is ever renumbered. */
function list(tag: string, itemOf: typeof numberedItem): BlockRule {
  return (state, start, _end, silent) => {
    const itemAt = (index: number): string | undefined =>
      itemOf(lineAt(state, start + index), index);
    if (!itemAt(0) || !itemAt(1)) return false;
    if (silent) return true;
    state.push("block_open", tag, 1);
    let count = 0;
    for (let item = itemAt(0); item; item = itemAt(++count)) pushLine(state, "li", item);
    state.push("block_close", tag, -1);
    state.line = start + count;
    return true;
  };
}

export function blocks(md: MarkdownIt): void {
  const bullets = list("ul", bulletItem);
  const numbers = list("ol", numberedItem);
  const rules = { sceneBreak, heading, quote, attribution, fold, oneLineFold, bullets, numbers };
  for (const [name, rule] of Object.entries(rules)) {
    md.block.ruler.before("paragraph", `prose_${name}`, rule, { alt: ["paragraph"] });
  }
}
