import { parseDocument } from "htmlparser2";
import type { BlockContent, Heading, PhrasingContent } from "mdast";
import { toMarkdown } from "mdast-util-to-markdown";
import type { ExportContext } from "./context";
import { portableText } from "./portable";

type Node = ReturnType<typeof parseDocument>["children"][number];

/** CommonMark has no classes, so paragraphs of these classes are set off by emphasis. */
const EMPHASIS: Record<string, "emphasis" | "strong"> = {
  attribution: "strong",
  cue: "strong",
  label: "strong",
  sentence: "emphasis",
  gloss: "emphasis",
  colophon: "emphasis",
};

/** These characters are markup in GitHub's Markdown, though not in CommonMark. */
const ALSO_MARKUP = ["~", "|"].map(
  (character) => ({ character, inConstruct: "phrasing" }) as const,
);

/** The book as CommonMark. Each picture is replaced by its description. */
export async function* writeMarkdown({
  manuscript,
  origin,
}: ExportContext): AsyncGenerator<string> {
  const options = { origin, placePicture: () => Promise.resolve(null) };
  yield markdownOf(manuscript.opening);
  for await (const { xhtml } of manuscript.parts) {
    yield `\n${markdownOf(await portableText(xhtml, options))}`;
  }
}

export function markdownOf(xhtml: string): string {
  const children = blocks(parseDocument(xhtml, { xmlMode: true }).children);
  return toMarkdown({ type: "root", children }, { unsafe: ALSO_MARKUP, ruleSpaces: true });
}

function paragraph(children: PhrasingContent[], className = ""): BlockContent[] {
  if (children.length === 0) return [];
  const type = EMPHASIS[className];
  const block: BlockContent = {
    type: "paragraph",
    children: type ? [{ type, children }] : children,
  };
  return [className === "play" ? { type: "blockquote", children: [block] } : block];
}

function blocks(nodes: Node[]): BlockContent[] {
  return nodes.flatMap((node): BlockContent[] => {
    if (!("attribs" in node)) return [];
    const { name, children } = node;
    switch (name) {
      case "p":
        return paragraph(phrases(children), node.attribs.class);
      case "summary":
        return paragraph(phrases(children), "cue");
      case "hr":
        return [{ type: "thematicBreak" }];
      case "blockquote":
      case "details":
        return [{ type: "blockquote", children: blocks(children) }];
      case "ul":
      case "ol": {
        const items = children
          .filter((child) => "attribs" in child)
          .map(
            (item) => ({ type: "listItem", children: paragraph(phrases(item.children)) }) as const,
          );
        return [{ type: "list", ordered: name === "ol", spread: false, children: items }];
      }
      default: {
        if (!/^h[1-6]$/.test(name)) return blocks(children);
        const depth = Number(name.slice(1)) as Heading["depth"];
        return [{ type: "heading", depth, children: phrases(children) }];
      }
    }
  });
}

function phrases(nodes: Node[]): PhrasingContent[] {
  const all = nodes.flatMap((node): PhrasingContent[] => {
    if ("data" in node) return [{ type: "text", value: node.data.replaceAll("\n", "") }];
    if (!("attribs" in node)) return [];
    const children = phrases(node.children);
    const { href, class: className } = node.attribs;
    switch (node.name) {
      case "br":
        return [{ type: "break" }];
      case "em":
        return [{ type: "emphasis", children }];
      case "strong":
        return [{ type: "strong", children }];
      case "s":
      case "u":
        return [html(`<${node.name}>`), ...children, html(`</${node.name}>`)];
      case "a":
        return href ? [{ type: "link", url: href, children }] : children;
      default:
        return className === "spoiler" ? [text("[Spoiler: "), ...children, text("]")] : children;
    }
  });
  return joinTexts(all);
}

const text = (value: string): PhrasingContent => ({ type: "text", value });
const html = (value: string): PhrasingContent => ({ type: "html", value });

/**
 * Merges adjacent text nodes. Each node is escaped on its own, so markup split across two would be
 * missed.
 */
function joinTexts(nodes: PhrasingContent[]): PhrasingContent[] {
  const joined: PhrasingContent[] = [];
  for (const node of nodes) {
    const last = joined.at(-1);
    if (node.type !== "text") joined.push(node);
    else if (last?.type === "text") last.value += node.value;
    else if (node.value !== "") joined.push(node);
  }
  return joined;
}
