import { directionOf, RIGHT_TO_LEFT } from "./direction";
import { parseProse } from "./parse";
import type { Mentionable } from "./parse-state";
import { isLeftOut, renderInline, type RenderedBlock, type RenderState } from "./render-inline";
import { escapeHtml } from "./text";

interface ProseOptions {
  mentionable?: readonly Mentionable[];
  /** `false` leaves ((asides)) out, as the book does. */
  asides?: boolean;
  /** Returns a picture's URL, or `null` to show its description instead. */
  picture?: (id: string) => string | null;
  /** The URLs of the posts that quote tags name, by the id after "#". Other ids are ignored. */
  sources?: ReadonlyMap<string, string>;
  /** If given, a mention is shown as the plain text that this returns. */
  mentionText?: (typed: string, ids: string[]) => string;
}

export interface RenderedProse {
  /** Safe, well-formed XHTML. */
  html: string;
  /** Plain text for search, mail and excerpts. Folds and spoilers are replaced by a placeholder. */
  text: string;
  /** The words that `text` leaves out, so that search can find them. Never show it. */
  covered: string;
  mentions: string[];
  /** The pictures that `html` shows. */
  pictures: string[];
}

const ATTRIBUTION_TAG = '<p class="attribution"';

function isAttribution(part: RenderedBlock | undefined): boolean {
  return part?.html.startsWith(ATTRIBUTION_TAG) ?? false;
}

/** The line that names a quote's speaker, and links to its source if that is known. */
function renderAttribution(name: RenderedBlock, url: string | undefined): RenderedBlock {
  // A link can't hold another.
  const label = name.html === "" || name.html.includes("<a ") ? "Source" : name.html;
  const html = url
    ? `<a href="${escapeHtml(url)}" rel="nofollow noreferrer">${label}</a>`
    : name.html;
  return { ...name, html: html && `${ATTRIBUTION_TAG}>${html}</p>` };
}

function blockText(tag: string, parts: RenderedBlock[]): string {
  const texts = parts.map(({ text }) => text);
  switch (tag) {
    case "details":
      return parts[0]?.html.startsWith("<summary>") ? `[Folded: ${texts[0]}]` : "[Folded]";
    case "blockquote": {
      const speaker = isAttribution(parts[0]) ? texts.shift() : "";
      return `${speaker ? `${speaker}\n` : ""}${texts.join("\n\n")}`.replace(/^/gm, "> ");
    }
    case "ul":
      return texts.map((text) => `• ${text}`).join("\n");
    case "ol":
      return texts.map((text, index) => `${index + 1}. ${text}`).join("\n");
    default:
      return texts.join("\n\n");
  }
}

function coveredIn(parts: RenderedBlock[]): string {
  return parts.flatMap(({ covered }) => covered || []).join("\n");
}

/** `withDirection` is false for a text with no right-to-left letters, which needs no attribute. */
function renderBlock(tag: string, parts: RenderedBlock[], withDirection: boolean): RenderedBlock {
  const isFold = tag === "details";
  const text = blockText(tag, parts);
  const folded = isFold ? parts.filter(({ html }) => !html.startsWith("<summary")) : [];
  const covered = [...folded.map((part) => part.text), coveredIn(parts)].join("\n").trim();
  const direction = withDirection ? ` dir="${directionOf(isFold ? covered : text + covered)}"` : "";
  const attributes = (isFold ? ' class="fold"' : "") + (tag === "summary" ? "" : direction);
  const content = parts.map(({ html }) => html).join("\n");
  return { html: `<${tag}${attributes}>${content}</${tag}>`, text, covered };
}

export function renderProse(body: string, options: ProseOptions = {}): RenderedProse {
  const state: RenderState = {
    asides: options.asides ?? true,
    picture: options.picture ?? ((id) => `/pictures/${id}`),
    mentionText: options.mentionText,
    marks: new Map(),
    quoteDepth: 0,
    mentions: new Set(),
    pictures: new Set(),
  };
  const hasRightToLeft = RIGHT_TO_LEFT.test(body);
  const enclosing: RenderedBlock[][] = [];
  let parts: RenderedBlock[] = [];

  for (const token of parseProse(body, options.mentionable).tokens) {
    if (token.tag === "blockquote") state.quoteDepth += token.nesting;
    if (token.nesting === 1) {
      enclosing.push(parts);
      parts = [];
    } else if (token.nesting === -1) {
      const content = parts;
      parts = enclosing.pop() ?? [];
      if (!content.every(isAttribution))
        parts.push(renderBlock(token.tag, content, hasRightToLeft));
    } else if (token.children) {
      const { ref } = (token.meta ?? {}) as { ref?: string };
      const words = renderInline(token.children, state);
      const line = ref === undefined ? words : renderAttribution(words, options.sources?.get(ref));
      if (line.html !== "") parts.push(line);
    } else if (!isLeftOut(state)) {
      parts.push({ html: "<hr />", text: "* * *", covered: "" });
    }
  }

  return {
    html: parts.map(({ html }) => html).join("\n"),
    text: parts.map(({ text }) => text).join("\n\n"),
    covered: coveredIn(parts),
    mentions: [...state.mentions],
    pictures: [...state.pictures],
  };
}
