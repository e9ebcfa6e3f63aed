/** The parts of an element's appearance that prose can keep, with what it inherits. */
export interface TextStyle {
  bold: boolean;
  italic: boolean;
  hidden: boolean;
  keepsLines: boolean;
  quotes: number;
}

export const PLAIN: TextStyle = {
  bold: false,
  italic: false,
  hidden: false,
  keepsLines: false,
  quotes: 0,
};

const UNSEEN = new Set(["script", "style", "title", "template", "xml", "svg", "select"]);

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

/** A style outranks its tag: Google Docs wraps a whole paste in <b style="font-weight:normal">. */
export function styleOf(
  tag: string,
  attributes: Record<string, string>,
  outer: TextStyle,
): TextStyle {
  const style = declarations(attributes.style ?? "");
  const whiteSpace = style.get("white-space");
  return {
    bold: isBold(style.get("font-weight")) ?? (outer.bold || tag === "b" || tag === "strong"),
    italic: isItalic(style.get("font-style")) ?? (outer.italic || tag === "i" || tag === "em"),
    hidden:
      outer.hidden || UNSEEN.has(tag) || "hidden" in attributes || style.get("display") === "none",
    keepsLines: whiteSpace ? whiteSpace.startsWith("pre") : outer.keepsLines || tag === "pre",
    quotes: outer.quotes + (tag === "blockquote" ? 1 : 0),
  };
}
