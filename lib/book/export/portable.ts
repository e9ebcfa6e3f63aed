import { escapeHtml } from "@/lib/prose/text";

// Typed text is escaped, so these match only what lib/prose and `parts` wrote themselves.
const PICTURE = /<img src="[^"]*\/([0-9a-f-]{36})" alt="([^"]*)" \/>/g;
const LINK = /<a href="([^"]*)"[^>]*>/g;
const FOLD = /<details class="fold">(<summary>)?/g;

/** What a download needs to stand on its own, away from the site. */
export interface PortableOptions {
  /** The site's, for links that were typed as a path. */
  origin: string;
  /** Where the download keeps a picture; `null` leaves its description in its place. */
  placePicture(id: string): Promise<string | null>;
}

/** Yields XHTML in pieces, so that no more than one picture is held at a time. */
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
