import { isQuoted, stripMarks } from "./quote-header";

/** What stands round the product's name in an advert, in each language. */
const FRAMES = [
  /^(?:sent|typed) (?:from|with|via|using|on) (.+)/,
  /^(?:get|download|obtenir|télécharge[rz]|obtener|obter|scarica|ottieni|hämta|hent|pobierz|uzyskaj|получить) ((?:outlook|bluemail|typeapp)\b.+)/,
  /^(?:diese nachricht wurde )?(?:von|mit) (.+) (?:gesendet|versendet)$/,
  /^(outlook .+) (?:herunterladen|beziehen|downloaden|を取得)$/,
  /^(?:gesendet|envoyé|enviado|inviato|verzonden|verstuurd|skickat|sendt|wysłane|wysłano|odesláno|trimis|отправлено|надіслано|στάλθηκε|נשלח) (.+)/,
  /^lähetetty (.+?)-?(?:sta|stä|ista|istä)(?:ni)?$/,
  /^(?:发自我的|從我的|来自我的) ?(.+?) ?(?:傳送|手机)?$/,
  /^(.+?) ?から送信$/,
  /^(?:나의|내) (.+?)에서 보냄$/,
  /^(.+)['’]\p{L}{1,4}dan gönderildi$/u,
];

const PRODUCT =
  /^(?:iphone|ipad|ipod|android|ios|galaxy|samsung|huawei|xiaomi|pixel|blackberry|xperia|outlook|proton|protonmail|yahoo|gmail|aol|gmx|web\.de|bluemail|typeapp|thunderbird|k-9|windows|smartphone|t-mobile|mobile|phone|cellphone|tablet|华为|小米)$/;
/** The only other words in an advert. One word from outside these lists makes the line story. */
const FILLER = new Set(
  `my the a an for on with new all app mail email e-mail secure device cell wireless lte google apple
  sony verizon at&t sprint pro note tab watch
  von mit meinem der für dem gerät mobiltelefon sicherer de depuis avec à partir mon ma pour sur
  courrier appareil la messagerie sécurisée desde do del con com mi meu para correo teléfono móvil
  da dal mio per posta vanaf vanuit met mijn voor från fra min för til z mojego dla mého pe meu
  с из моего для з мого από το μου מה שלי`.split(/\s+/),
);

/** "Sent from my iPhone", but not "Get the android out of here!" or "Sent from my father's phone." */
export function isAdvert(line: string): boolean {
  const words = stripMarks(line)
    .replace(/\s*[<(]https?:[^\s>)]*[>)]?/g, "")
    .replace(/\. please excuse my brevity/i, "")
    .replace(/[.。]$/, "")
    .toLowerCase();
  if (isQuoted(line) || words.length > 90) return false;
  return FRAMES.some((frame) => {
    const named = frame.exec(words)?.[1]?.split(/[\s,®™]+|(?<=מה)[-־]/) ?? [];
    const others = named.filter((word) => !PRODUCT.test(word.replace(/['’]a$/, "")));
    const isFiller = (word: string): boolean => FILLER.has(word) || /^(\w?\d+\w?)?$/.test(word);
    return others.length < named.length && others.every(isFiller);
  });
}
