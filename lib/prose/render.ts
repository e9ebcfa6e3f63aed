import { parseProse } from "./parse";
import type { Mentionable } from "./parse-state";
import { isLeftOut, renderInline, type Rendered, type RenderState } from "./render-inline";

interface ProseOptions {
  mentionable?: readonly Mentionable[];
  /** `false` leaves ((asides)) out, as the book does. */
  asides?: boolean;
  /** Returns a picture's URL, or `null` to show its description instead. */
  picture?: (id: string) => string | null;
}

export interface RenderedProse {
  /** Safe, well-formed XHTML. */
  html: string;
  /** Plain text for search, mail and excerpts. Folds and spoilers are replaced by a placeholder. */
  text: string;
  mentions: string[];
  /** The pictures that `html` shows. */
  pictures: string[];
}

function blockText(tag: string, parts: Rendered[]): string {
  const texts = parts.map(({ text }) => text);
  switch (tag) {
    case "details":
      return parts[0]?.html.startsWith("<summary>") ? `[Folded: ${texts[0]}]` : "[Folded]";
    case "blockquote":
      return texts.join("\n\n").replace(/^/gm, "> ");
    case "ul":
      return texts.map((text) => `• ${text}`).join("\n");
    case "ol":
      return texts.map((text, index) => `${index + 1}. ${text}`).join("\n");
    default:
      return texts.join("\n\n");
  }
}

function renderBlock(tag: string, parts: Rendered[]): Rendered {
  const attributes = tag === "details" ? ' class="fold"' : "";
  const content = parts.map(({ html }) => html).join("\n");
  return { html: `<${tag}${attributes}>${content}</${tag}>`, text: blockText(tag, parts) };
}

export function renderProse(body: string, options: ProseOptions = {}): RenderedProse {
  const state: RenderState = {
    asides: options.asides ?? true,
    picture: options.picture ?? ((id) => `/pictures/${id}`),
    marks: new Map(),
    mentions: new Set(),
    pictures: new Set(),
  };
  const enclosing: Rendered[][] = [];
  let parts: Rendered[] = [];

  for (const token of parseProse(body, options.mentionable).tokens) {
    if (token.nesting === 1) {
      enclosing.push(parts);
      parts = [];
    } else if (token.nesting === -1) {
      const content = parts;
      parts = enclosing.pop() ?? [];
      if (content.length > 0) parts.push(renderBlock(token.tag, content));
    } else if (token.children) {
      const line = renderInline(token.children, state);
      if (line.html !== "") parts.push(line);
    } else if (!isLeftOut(state)) {
      parts.push({ html: "<hr />", text: "* * *" });
    }
  }

  return {
    html: parts.map(({ html }) => html).join("\n"),
    text: parts.map(({ text }) => text).join("\n\n"),
    mentions: [...state.mentions],
    pictures: [...state.pictures],
  };
}
