import type { MarkdownIt, StateBlock } from "markdown-it";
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
  pushLine(state, `h${Math.min(6, PAGE_HEADINGS + hashes.length)}`, title);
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

/** "::: sighs :::" is an old way to write an action, not a label. */
function foldLabel(line: string): string | undefined {
  return line.endsWith("::") ? undefined : /^:::\s*([^:\s].*)/.exec(line)?.[1];
}

/** A fold that is never closed runs to the end: hiding too much is the safer mistake. */
const fold: BlockRule = (state, start, end, silent) => {
  const label = foldLabel(lineAt(state, start));
  if (!label || !mayNest(state)) return false;
  if (silent) return true;
  const lines: string[] = [];
  let open = 1;
  for (state.line = start + 1; open > 0 && state.line < end; state.line++) {
    const line = lineAt(state, state.line);
    if (line === ":::") open--;
    else if (foldLabel(line)) open++;
    if (open > 0) lines.push(line);
  }
  state.push("block_open", "details", 1);
  pushLine(state, "summary", label);
  pushNested(state, lines);
  state.push("block_close", "details", -1);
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
  const rules = { sceneBreak, heading, quote, fold, bullets, numbers };
  for (const [name, rule] of Object.entries(rules)) {
    md.block.ruler.before("paragraph", `prose_${name}`, rule, { alt: ["paragraph"] });
  }
}
