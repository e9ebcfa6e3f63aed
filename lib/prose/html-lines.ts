import { cleanText } from "./characters";
import { addClassStyles, PLAIN, styleOf, type ClassStyles, type TextStyle } from "./html-style";
import { ShallowParser } from "./shallow-parser";

/** Mail programs write each line as a <div>, and an empty one between paragraphs. */
const LINES = new Set("div li tr dt dd summary".split(" "));
const PARAGRAPHS = new Set(
  "p h1 h2 h3 h4 h5 h6 blockquote pre ul ol dl table hr section article figure details".split(" "),
);
const EMOJI = /^(?=.*\P{ASCII})[\p{Extended_Pictographic}\p{Emoji_Component}]{1,32}$/u;
/** Unlike a star, this reads as a bullet even where one item alone makes no list. */
const BULLET = "• ";

/** A line as the HTML shows it. One with no words and no `fence` parts two paragraphs. */
export interface HtmlLine {
  quotes: number;
  spans: (TextStyle & { text: string })[];
  /** A list item's bullet or number. */
  marker?: string;
  /** The start or end of a fold. The spans of a start are its label. */
  fence?: "start" | "end";
}

interface List {
  /** The next item's number; `null` for bullets. */
  next: number | null;
  type: string;
}

function nextMarker(list: List | undefined, { value, style = "" }: Record<string, string>): string {
  if (!list || list.next === null) return BULLET;
  const number = Number(value) || list.next;
  list.next = number + 1;
  const isLettered = /^a$/i.test(list.type) || /-(alpha|latin)/.test(style);
  return `${isLettered && number >= 1 && number <= 26 ? (number + 9).toString(36) : number}. `;
}

/** Word's bullets are letters in a symbol font, such as "·", "o" and "§". */
function wordMarker(typed: string): string {
  const marker = typed.trim();
  return /^\(?\w[\w.]*[.)]$|^\d[\d.]*$/.test(marker) ? `${marker} ` : BULLET;
}

export function hasText({ spans }: Pick<HtmlLine, "spans">): boolean {
  return spans.some(({ text }) => text.trim() !== "");
}

/** Reads HTML into the lines that it would show. */
export function linesOfHtml(html: string): HtmlLine[] {
  const lines: HtmlLine[] = [];
  const enclosing: TextStyle[] = [];
  const lists: List[] = [];
  const classes: ClassStyles = new Map();
  let style = PLAIN;
  let spans: HtmlLine["spans"] = [];
  let marker: string | undefined;
  let typedMarker = "";
  let sheet: string | null = null;
  /** The start of the fold whose label is being read, or may come next. */
  let fold: HtmlLine | undefined;
  let isInLabel = false;

  function endLine(evenIfEmpty: boolean): void {
    if (isInLabel) return;
    const { quotes } = style;
    if (hasText({ spans })) {
      lines.push({ quotes, spans, marker: typedMarker ? wordMarker(typedMarker) : marker });
      [marker, typedMarker, fold] = [undefined, "", undefined];
    } else if (evenIfEmpty) {
      lines.push({ quotes, spans: [] });
    }
    spans = [];
  }

  /** The items of a list stand on consecutive lines, though each may hold a paragraph. */
  function edge(tag: string, { wordList }: TextStyle): void {
    if (LINES.has(tag) || PARAGRAPHS.has(tag)) endLine(false);
    if (PARAGRAPHS.has(tag) && lists.length === 0 && !wordList) endLine(true);
    if (tag === "td" || tag === "th") spans.push({ ...style, text: " " });
  }

  function open(tag: string, attributes: Record<string, string>): void {
    const { alt = "", start, type = "" } = attributes;
    if (tag === "br") endLine(true);
    if (tag === "img" && EMOJI.test(alt)) spans.push({ ...style, text: alt });
    if (tag === "ul") lists.push({ next: null, type });
    if (tag === "ol") lists.push({ next: Number(start) || 1, type });
    if (tag === "li") marker = nextMarker(lists.at(-1), attributes);
    if (tag === "details") lines.push((fold = { quotes: style.quotes, spans: [], fence: "start" }));
    if (tag === "summary") isInLabel = fold !== undefined;
  }

  function close(tag: string): void {
    if (tag === "summary" && isInLabel) {
      if (fold) fold.spans = spans;
      [spans, isInLabel] = [[], false];
    }
    if (tag === "ul" || tag === "ol") lists.pop();
    if (tag === "details") {
      endLine(false);
      lines.push({ quotes: style.quotes, spans: [], fence: "end" });
    }
    edge(tag, style);
    if (tag === "li") marker = undefined;
  }

  new ShallowParser({
    onopentag(tag, attributes) {
      const inner = styleOf(tag, attributes, style, classes);
      if (!inner.hidden) edge(tag, inner);
      enclosing.push(style);
      style = inner;
      if (tag === "style") sheet = "";
      if (!style.hidden) open(tag, attributes);
    },
    onclosetag(tag) {
      if (sheet !== null) addClassStyles(sheet, classes);
      sheet = null;
      if (!style.hidden) close(tag);
      style = enclosing.pop() ?? PLAIN;
    },
    ontext(text) {
      if (sheet !== null) sheet += text;
      if (style.hidden) return;
      const clean = cleanText(text);
      if (style.wordList === "marker") typedMarker += clean;
      else
        (style.keepsLines ? clean.split("\n") : [clean]).forEach((piece, index) => {
          if (index > 0) endLine(true);
          spans.push({ ...style, text: piece });
        });
    },
  }).end(html);

  endLine(false);
  return lines;
}
