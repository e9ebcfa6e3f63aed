import { Parser } from "htmlparser2";

const MAX_TAGS = 20_000;
/** Parsing tags that are never closed takes time that grows with the square of their number. */
const MAX_DEPTH = 500;

/** As much of the start of a mail's HTML as can be converted quickly. Nearly always, all of it. */
export function readableHtml(whole: string): string {
  const html = whole.split("<", MAX_TAGS).join("<");
  let [depth, end] = [0, html.length];
  const parser: Parser = new Parser({
    onopentagname() {
      if (++depth <= MAX_DEPTH) return;
      end = Math.min(end, parser.startIndex);
      parser.pause();
    },
    onclosetag: () => void depth--,
  });
  parser.write(html);
  return html.slice(0, end);
}
