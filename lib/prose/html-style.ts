import { linkAddress } from "./html-link";

/** The parts of an element's appearance that prose can keep, with what it inherits. */
export interface TextStyle {
  bold: boolean;
  italic: boolean;
  struck: boolean;
  underlined: boolean;
  /** A link's address, or "". */
  link: string;
  /** Inside a spoiler that was copied from one of Vigil's own pages. */
  spoiler: boolean;
  /** Inside a fold. */
  folded: boolean;
  /** A heading's level, or 0. */
  heading: number;
  /** The font's size in pixels, or 0 if none is given. */
  size: number;
  /** Word writes a list as paragraphs, each of which begins with its bullet or number as text. */
  wordList: "item" | "marker" | null;
  hidden: boolean;
  keepsLines: boolean;
  quotes: number;
}

export const PLAIN: TextStyle = {
  bold: false,
  italic: false,
  struck: false,
  underlined: false,
  link: "",
  spoiler: false,
  folded: false,
  heading: 0,
  size: 0,
  wordList: null,
  hidden: false,
  keepsLines: false,
  quotes: 0,
};

/** The declarations of each class in a document's own style sheets. */
export type ClassStyles = Map<string, string>;

const UNSEEN = new Set(["script", "style", "title", "template", "xml", "svg", "select"]);
const STRUCK = new Set(["s", "strike", "del"]);

/**
 * Reads rules such as `span.s1 {…}`, which is how Pages and TextEdit strike, underline and size
 * their text. Only those properties are taken: a mail's sheet may hide a class on some screens.
 */
export function addClassStyles(sheet: string, classes: ClassStyles): void {
  for (const rule of sheet.split("}")) {
    const [selector = "", body = ""] = rule.split("{");
    const name = /^[a-z]*\.([\w-]+)$/i.exec(selector.trim())?.[1];
    const kept = body.split(";").filter((it) => /^(font|text-decoration)/i.test(it.trim()));
    if (name) classes.set(name, kept.join(";"));
  }
}

function declarations(style: string): Map<string, string> {
  const found = new Map<string, string>();
  for (const declaration of style.toLowerCase().split(";")) {
    const [property = "", value = ""] = declaration.split(":");
    found.set(property.trim(), value.replace("!important", "").trim());
  }
  return found;
}

function isBold(weight: string | undefined): boolean | undefined {
  if (weight === "bold" || weight === "bolder") return true;
  if (weight === "normal" || weight === "lighter") return false;
  return weight && /^\d+$/.test(weight) ? Number(weight) >= 600 : undefined;
}

function isItalic(slant: string | undefined): boolean | undefined {
  if (slant === "normal") return false;
  return slant && /^(?:italic|oblique)/.test(slant) ? true : undefined;
}

function pixels(font = ""): number | undefined {
  const [, amount, unit] = /(?:^|\s)([\d.]{1,20})(px|pt)/.exec(font) ?? [];
  return amount ? Number(amount) * (unit === "pt" ? 4 / 3 : 1) : undefined;
}

/** Word's Title style is a class, and Word on the web gives its headings a role. */
function headingLevel(tag: string, attributes: Record<string, string>): number | undefined {
  if (/^h[1-6]$/.test(tag)) return Number(tag[1]);
  if (attributes.role === "heading") return Number(attributes["aria-level"]) || 1;
  return attributes.class?.startsWith("MsoTitle") ? 1 : undefined;
}

function wordListPart(tag: string, list = ""): TextStyle["wordList"] {
  if (list === "ignore") return "marker";
  return tag === "p" && list.includes("level") ? "item" : null;
}

/** A style outranks its tag: Google Docs wraps a whole paste in <b style="font-weight:normal">. */
export function styleOf(
  tag: string,
  attributes: Record<string, string>,
  outer: TextStyle,
  classes: ClassStyles,
): TextStyle {
  const names = attributes.class?.split(/\s+/) ?? [];
  const style = declarations([...names.map((it) => classes.get(it)), attributes.style].join(";"));
  const whiteSpace = style.get("white-space");
  const lines = style.get("text-decoration-line") ?? style.get("text-decoration");
  return {
    bold: isBold(style.get("font-weight")) ?? (outer.bold || tag === "b" || tag === "strong"),
    italic: isItalic(style.get("font-style")) ?? (outer.italic || tag === "i" || tag === "em"),
    struck: outer.struck || STRUCK.has(tag) || Boolean(lines?.includes("line-through")),
    underlined: outer.underlined || (lines ? lines.includes("underline") : tag === "u"),
    link: tag === "a" ? linkAddress(attributes.href) : outer.link,
    spoiler: outer.spoiler || names.includes("spoiler"),
    folded: outer.folded || tag === "details",
    heading: headingLevel(tag, attributes) ?? outer.heading,
    size: pixels(style.get("font-size") ?? style.get("font")) ?? outer.size,
    wordList: wordListPart(tag, style.get("mso-list")) ?? outer.wordList,
    hidden:
      outer.hidden || UNSEEN.has(tag) || "hidden" in attributes || style.get("display") === "none",
    keepsLines: whiteSpace ? whiteSpace.startsWith("pre") : outer.keepsLines || tag === "pre",
    quotes: outer.quotes + (tag === "blockquote" ? 1 : 0),
  };
}
