/** Google's and Outlook's redirects. Outlook's also holds the mail address of whoever clicks it. */
const REDIRECT =
  /^https:\/\/(?:www\.google\.com\/url|\w+\.safelinks\.protection\.outlook\.com\/)\?(.*)/i;

/** An `href` as prose can hold it, or "" if it leads nowhere that a post may link to. */
export function linkAddress(href = ""): string {
  const query = new URLSearchParams(REDIRECT.exec(href.trim())?.[1]);
  const address = query.get("url") ?? query.get("q") ?? href.trim();
  if (!/^(?:https?:\/\/[^/\\]|mailto:.)/i.test(address)) return "";
  return address.replace(/[\s\p{Cc}()[\]|\\]/gu, (character) =>
    /[()]/.test(character)
      ? `%${character.charCodeAt(0).toString(16)}`
      : encodeURIComponent(character),
  );
}

/** Whether a link's words are its own address, as when a mail program links what was typed. */
export function showsItsAddress(words: string, address: string): boolean {
  const typed = linkAddress(words) || `mailto:${words}`;
  return typed.replace(/\/$/, "") === address.replace(/\/$/, "");
}
