import { Parser } from "htmlparser2";
import { escapeHtml, shorten } from "@/lib/prose/text";
import { BORDER_COLOUR, MUTED_COLOUR, TEXT_COLOUR } from "./styles";

const STYLES: Record<string, string> = {
  p: "margin:0 0 10px",
  blockquote: `margin:0 0 10px;padding-left:14px;border-left:2px solid ${BORDER_COLOUR};font-style:italic`,
  ul: "margin:0 0 10px;padding-left:22px",
  ol: "margin:0 0 10px;padding-left:22px",
  a: `color:${TEXT_COLOUR}`,
};
const KEPT = new Set([...Object.keys(STYLES), "li", "em", "strong", "s", "u"]);
/** A post is sent without formatting if its HTML is more than this many times its length limit. */
const MARKUP_ALLOWANCE = 3;

function placeholder(text: string): string {
  return `<span style="color:${MUTED_COLOUR}">[${escapeHtml(text)}]</span>`;
}

/**
 * Adds inline styles to a post's HTML. A mail can't fold, blur or fetch a private picture, so
 * folds, spoilers and pictures become placeholders.
 */
function restyle(stored: string, origin: string): string {
  let html = "";
  /** The number of open elements inside a fold or a spoiler, itself included. */
  let hidden = 0;
  let summary: string | null = null;
  let inSummary = false;
  new Parser({
    onopentag(tag, { class: kind, href = "", alt, dir }) {
      if (hidden > 0) inSummary ||= ++hidden === 2 && tag === "summary";
      else if (tag === "details") [hidden, summary] = [1, ""];
      else if (kind === "spoiler") [hidden, summary] = [1, null];
      else if (tag === "img") html += placeholder(alt ? `Picture: ${alt}` : "Picture");
      else if (tag === "br") html += "<br>";
      else if (tag === "hr") html += `<p style="${STYLES.p};text-align:center">* * *</p>`;
      else if (KEPT.has(tag)) {
        const url = href.startsWith("/") ? origin + href : href;
        const link = tag === "a" ? ` href="${escapeHtml(url)}"` : "";
        html += `<${tag}${link}${dir ? ` dir="${escapeHtml(dir)}"` : ""}${STYLES[tag] ? ` style="${STYLES[tag]}"` : ""}>`;
      }
      if (inSummary && kind === "spoiler") inSummary = false;
    },
    ontext(text) {
      if (hidden === 0) html += escapeHtml(text);
      else if (inSummary) summary += text;
    },
    onclosetag(tag) {
      if (tag === "summary") inSummary = false;
      if (hidden === 0) html += KEPT.has(tag) ? `</${tag}>` : "";
      else if (--hidden > 0) return;
      else if (summary === null) html += placeholder("Spoiler");
      else
        html += `<p style="${STYLES.p}">${placeholder(summary ? `Folded: ${summary}` : "Folded")}</p>`;
    },
  }).end(stored);
  return html;
}

/** A post as a mail shows it, in at most about `maxLength` characters. */
export function mailProse(
  post: { html: string; text: string },
  maxLength: number,
  origin: string,
): { html: string; text: string } {
  const text = shorten(post.text, maxLength);
  const styled = text === post.text ? restyle(post.html, origin) : null;
  if (styled !== null && styled.length <= maxLength * MARKUP_ALLOWANCE)
    return { html: styled, text };
  return { html: `<p style="${STYLES.p}">${escapeHtml(text).replaceAll("\n", "<br>")}</p>`, text };
}
