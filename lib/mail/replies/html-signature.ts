import { Parser } from "htmlparser2";
import { proseFromHtml } from "@/lib/prose/from-html";
import { LONGEST_SIGNATURE } from "./signature";

const SIGNATURE_ELEMENT =
  /(^| )(gmail_signature(_prefix)?|moz-signature|protonmail_signature_block|ms-outlook-mobile-signature|signature)( |$)/i;

/** The start and end of each short element that a mail program marks as the signature. */
function signatureElements(html: string): [start: number, end: number][] {
  const found: [number, number][] = [];
  let [depth, quotes, start, length] = [0, 0, 0, 0];
  const parser: Parser = new Parser({
    onopentag(tag, { id = "", class: classes = "" }) {
      if (tag === "blockquote") quotes++;
      if (depth > 0) depth++;
      else if (quotes === 0 && SIGNATURE_ELEMENT.test(`${id} ${classes}`))
        [depth, start, length] = [1, parser.startIndex, 0];
    },
    ontext(text) {
      length += text.trim().length;
    },
    onclosetag(tag) {
      if (tag === "blockquote") quotes--;
      if (depth === 0 || --depth > 0 || length > LONGEST_SIGNATURE.characters) return;
      found.push([start, parser.endIndex + 1]);
    },
  });
  parser.end(html);
  return found;
}

interface HtmlPart {
  /** All of it but the signature. */
  prose: string;
  signature: string;
  /** What stands above the signature. */
  above: string;
}

/** Converts a mail's HTML to prose, with its marked signature apart. */
export function splitHtmlSignature(html: string): HtmlPart {
  const elements = signatureElements(html);
  const signature = elements.map(([start, end]) => html.slice(start, end));
  const rest = [...elements, [html.length]].map(([start], at) =>
    html.slice(elements[at - 1]?.[1] ?? 0, start),
  );
  return {
    prose: proseFromHtml(rest.join("")),
    signature: proseFromHtml(signature.join("")),
    above: elements.length > 0 ? proseFromHtml(rest[0] ?? "") : "",
  };
}
