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

const COVERED = /<details[\s>]|class="[^"]*\bspoiler\b/i;
const FORMATTED =
  /<(p|b|i|u|s|a|em|strong|strike|del|blockquote|li|h[1-6]|img)[\s>]|font-style:\s*italic|font-weight:\s*(bold|[6-9]00)|line-through|underline/i;

/** Whether the clipboard holds rich text. A code editor's colouring or a bare address isn't. */
export function isFormatted(clipboard: DataTransfer): boolean {
  const html = clipboard.getData("text/html");
  if (COVERED.test(html)) return true;
  // Google Docs sets "pre" too.
  const isCode = /white-space:\s*pre[;"]/.test(html.slice(0, 400)) && !/docs-internal/.test(html);
  const isAddress = /^https?:\/\/\S+$/.test(clipboard.getData("text/plain").trim());
  return FORMATTED.test(html) && !isCode && !isAddress;
}

/** A fold, a heading, a quote or a list works only from the start of a line. */
const STARTS_A_BLOCK = /^([:：]{3}|(#+|>|•|1\.) )/;

/** Pastes rich text as markup, or as plain text if the converter fails to load. */
export async function pasteFormatted(box: HTMLTextAreaElement, from: DataTransfer): Promise<void> {
  // The clipboard can be read only until the first await.
  const [html, plain] = [from.getData("text/html"), from.getData("text/plain")];
  const prose = await import("@/lib/prose/from-html")
    .then(({ proseFromHtml }) => proseFromHtml(html))
    .catch(() => "");
  if (!prose) return insert(box, COVERED.test(html) ? `[spoiler]${plain}[/spoiler]` : plain);

  let [before, after]: string[] = [/^ /, / $/].map((space) => (space.test(plain) ? " " : ""));
  const isMidLine = /[^\n]/.test(box.value.charAt(box.selectionStart - 1));
  if (STARTS_A_BLOCK.test(prose)) before = isMidLine ? "\n" : "";
  if (/[:：]{3}$/.test(prose)) after = "\n";
  insert(box, `${before}${prose}${after}`);
}
