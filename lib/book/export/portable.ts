import { escapeHtml } from "@/lib/prose/text";

// Typed text is escaped, so these match only tags written by lib/prose and manuscript.ts.
const PICTURE = /<img src="[^"]*\/([0-9a-f-]{36})" alt="([^"]*)" \/>/g;
const LINK = /<a href="([^"]*)"[^>]*>/g;
const FOLD = /<details class="fold"[^>]*>(<summary>)?/g;

/** How to rewrite links and pictures so that a download works away from the site. */
export interface PortableOptions {
  /** The site's origin, for links that were typed as a path. */
  origin: string;
  /** Returns a picture's `src` in the download, or `null` to print its description instead. */
  placePicture(id: string): Promise<string | null>;
}

/**
 * Rewrites XHTML for a download. It yields pieces, so that only one picture is in memory at a time.
 */
export async function* portable(xhtml: string, options: PortableOptions): AsyncGenerator<string> {
  const text = xhtml
    .replace(LINK, (_, href: string) => anchorTag(href, options.origin))
    .replace(FOLD, (tag, summary?: string) => (summary ? tag : `${tag}<summary>Folded</summary>`));
  let done = 0;
  for (const { 0: tag, 1: id = "", 2: alt, index } of text.matchAll(PICTURE)) {
    const source = await options.placePicture(id);
    yield text.slice(done, index);
    yield source ? `<img src="${source}" alt="${alt}" />` : alt ? `[Picture: ${alt}]` : "";
    done = index + tag.length;
  }
  yield text.slice(done);
}

export async function portableText(xhtml: string, options: PortableOptions): Promise<string> {
  let text = "";
  for await (const piece of portable(xhtml, options)) text += piece;
  return text;
}

/** An address that doesn't parse makes an EPUB invalid, so its words stay but link nowhere. */
function anchorTag(escaped: string, origin: string): string {
  const href = escaped.replaceAll("&#39;", "'").replaceAll("&amp;", "&");
  if (!URL.canParse(href, origin)) return "<a>";
  const [address, ...fragment] = new URL(href, origin).href.split("#");
  const whole = fragment.length > 0 ? `${address}#${fragment.join("%23")}` : (address ?? "");
  return `<a href="${escapeHtml(whole)}" rel="noreferrer">`;
}
