import { Parser } from "htmlparser2";
import { stripMarks } from "./quote-header";

/** Anything longer under a "-- " is more likely the story's next scene. */
const LONGEST_SIGNATURE = { lines: 10, characters: 500 };

const SENT =
  /^(sent (from|with|via|using)|get|von meinem|gesendet (von|mit)|envoyé (de|depuis|avec|à partir)|télécharger|enviado (desde|do|de|com)|obtener|inviato da|verzonden|verstuurd|skickat från|sendt fra|wysłane z|lähetetty|отправлено|发自我的|從我的|iphone(から|에서)|ipadから|나의|outlook für)/i;
const DEVICE =
  /iphone|ipad|android|galaxy|samsung|huawei|pixel|blackberry|xperia|outlook|proton ?mail|yahoo|gmail|aol\b|mail for windows|smartphone|\bmobile( device| phone)?\.?$|\bmy (cell ?)?phone\.?$/i;

/** "Sent from my iPhone", but not "Sent from my father's house, it had no stamp." */
function isAdvert(line: string): boolean {
  const words = stripMarks(line).replace(/\s*[<(]https?:\S*$|\(https?:[^)]*\)/g, "");
  return words.length <= 70 && SENT.test(words) && DEVICE.test(words);
}

/** The lines without a closing signature. "Best wishes," stays: a character may have written it. */
export function withoutSignature(lines: string[]): string[] {
  const dashes = lines.findLastIndex((line) => /^--[ \u00A0]$/.test(line));
  const under = lines.slice(dashes + 1).filter((line) => line.trim() !== "");
  const isSigned =
    dashes >= 0 &&
    under.length <= LONGEST_SIGNATURE.lines &&
    under.join("").length <= LONGEST_SIGNATURE.characters;
  const kept = isSigned ? lines.slice(0, dashes) : lines;
  const last = kept.findLastIndex((line) => line.trim() !== "");
  return kept.slice(0, isAdvert(kept[last] ?? "") ? last : last + 1);
}

const SIGNATURE_ELEMENT =
  /(^| )(gmail_signature(_prefix)?|moz-signature|protonmail_signature_block|ms-outlook-mobile-signature|signature)( |$)/i;

/** HTML without the elements that mail programs mark as the signature. */
export function htmlWithoutSignature(html: string): string {
  let kept = "";
  let from = 0;
  let depth = 0;
  let signature = "";
  let start = 0;
  const parser: Parser = new Parser({
    onopentag(_tag, { id = "", class: classes = "" }) {
      if (depth > 0) depth++;
      else if (SIGNATURE_ELEMENT.test(`${id} ${classes}`))
        [depth, start, signature] = [1, parser.startIndex, ""];
    },
    ontext(text) {
      if (depth > 0) signature += text.trim();
    },
    onclosetag() {
      if (depth === 0 || --depth > 0 || signature.length > LONGEST_SIGNATURE.characters) return;
      kept += html.slice(from, start);
      from = parser.endIndex + 1;
    },
  });
  parser.end(html);
  return kept + html.slice(from);
}
