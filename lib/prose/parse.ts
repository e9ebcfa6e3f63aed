import MarkdownIt, { type Token } from "markdown-it";
import { blocks, unindented } from "./blocks";
import { cleanText, plainForm } from "./characters";
import { rewriteForumBlocks } from "./forum-blocks";
import { inlines } from "./inlines";
import { pairMarkers } from "./pairing";
import type { Mentionable, ParseState } from "./parse-state";

// The dialect starts from markdown-it's empty preset, because most of CommonMark's rules can drop
// or change ordinary fiction.
const dialect = new MarkdownIt("zero", { html: false }).enable("newline").use(blocks).use(inlines);
dialect.core.ruler.after("inline", "prose_pairs", pairMarkers);

export function parseProse(
  body: string,
  mentionable: readonly Mentionable[] = [],
): { tokens: Token[]; tooDeep: boolean } {
  const parseState: ParseState = {
    mentionable: mentionable.map((each) => ({ ...each, plain: plainForm(each.name) })),
    depth: 0,
    tooDeep: false,
    inLink: false,
  };
  const source = unindented(rewriteForumBlocks(cleanText(body)).split("\n"));
  const tokens = dialect.parse(source, parseState);
  return { tokens, tooDeep: parseState.tooDeep };
}
