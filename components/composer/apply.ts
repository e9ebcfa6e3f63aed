import type { Markup } from "./markup";

/** Applies markup to a textarea as if it were typed, so that the browser can undo it. */
export function apply(box: HTMLTextAreaElement, markup: Markup): void {
  const { value: text, selectionStart, selectionEnd } = box;
  const { start, end, parts } = markup({ text, start: selectionStart, end: selectionEnd });
  const typed = parts.join("");
  box.focus();
  box.setSelectionRange(start, end);
  // Deprecated, but no other way to insert text keeps the browser's undo history.
  if (document.activeElement !== box || !document.execCommand("insertText", false, typed)) {
    box.setRangeText(typed, start, end);
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }
  const from = start + parts[0].length;
  box.setSelectionRange(from, from + parts[1].length);
}

/** Types over the selection. */
function insert(box: HTMLTextAreaElement, typed: string): void {
  apply(box, ({ start, end }) => ({ start, end, parts: [typed, "", ""] }));
}

const FORMATTED =
  /<(p|b|i|em|strong|blockquote)[\s>]|font-style:\s*italic|font-weight:\s*(bold|[6-9]00)/i;

/** Whether the clipboard holds rich text. A code editor's syntax colouring doesn't count. */
export function isFormatted(clipboard: DataTransfer): boolean {
  const html = clipboard.getData("text/html");
  return FORMATTED.test(html) && !/white-space:\s*pre[;"]/.test(html.slice(0, 400));
}

/** Pastes rich text as markup, or as plain text if the converter fails to load. */
export async function pasteFormatted(box: HTMLTextAreaElement, from: DataTransfer): Promise<void> {
  // The clipboard can be read only until the first await.
  const [html, plain] = [from.getData("text/html"), from.getData("text/plain")];
  const prose = await import("@/lib/prose/from-html")
    .then(({ proseFromHtml }) => proseFromHtml(html))
    .catch(() => "");
  const [before, after] = [plain.startsWith(" "), plain.endsWith(" ")].map((is) => (is ? " " : ""));
  insert(box, prose ? `${before}${prose}${after}` : plain);
}
