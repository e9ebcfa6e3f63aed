const ELEMENTS = "p|h[4-6]|blockquote|ul|ol|li|summary|em|strong|s|u";
const DIRECTION = '(?: dir="(?:ltr|rtl)")?';
const VALUE = String.raw`(?:[^"<>&]|&(?:amp|lt|gt|quot|#39);)*`;

// Everything that the dialect may write. Whatever else turns up is malformed or injected.
const PIECE = new RegExp(
  [
    `<(?<open>${ELEMENTS})${DIRECTION}>`,
    `<(?<open3>span) dir="(?:ltr|rtl)">`,
    `<(?<open2>p(?= class="attribution">)|details(?= class="fold"${DIRECTION}>)|span(?= class="(?:aside|mention|spoiler" tabindex="0)">))[^>]*>`,
    `<a href="(?<href>(?:https?://|mailto:|/(?![/\\\\]))${VALUE})" rel="nofollow noreferrer">`,
    `</(?<close>\\w+)>`,
    `<[bh]r />`,
    `<img src="/pictures/[0-9a-f-]{36}" alt="(?<alt>${VALUE})" />`,
    `(?<text>[^<>&]+|&(?:amp|lt|gt|quot|#39);)`,
  ].join("|"),
  "iy",
);
const NOT_XML = /[^\t\n\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/u;
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', "#39": "'" };

/** What a reader sees of rendered prose. Throws unless it is well-formed and holds only our markup. */
export function readXhtml(html: string, { attributes = false } = {}): string {
  if (NOT_XML.test(html)) throw new Error("A character is not allowed in XML.");
  const open: string[] = [];
  let seen = "";
  for (PIECE.lastIndex = 0; PIECE.lastIndex < html.length;) {
    const rest = html.slice(PIECE.lastIndex, PIECE.lastIndex + 60);
    const piece = PIECE.exec(html)?.groups;
    if (!piece) throw new Error(`Unexpected markup: ${rest}`);
    const opened = piece.open ?? piece.open2 ?? piece.open3 ?? (piece.href && "a");
    if (opened === "a" && open.includes("a")) throw new Error("A link stands inside a link.");
    if (opened) open.push(opened);
    if (piece.close && open.pop() !== piece.close) throw new Error(`Misplaced: ${rest}`);
    seen += piece.text ?? (attributes ? (piece.href ?? piece.alt ?? "") : "");
  }
  if (open.length > 0) throw new Error(`Never closed: ${open.join(", ")}`);
  return seen.replace(/&(\w+|#39);/g, (_, name: string) => ENTITIES[name]!);
}
