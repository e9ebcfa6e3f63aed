import { pick, type Random } from "@/lib/engine/random";

const COMMON = `the and of a to in she he it was that her his they with had on not but at for from
  as we you into out what no there down when one back then door dark light said before could over
  hand still night water road again would under nothing know old last wall voice through away room
  fire cold left long never until shadow lamp stairs river bread salt window morning remember name
  waits turns listens holds carries lifts opens follows whispers counts breaks mends burns watches
  narrow broken quiet heavy pale bitter distant hollow careful sudden patient rusted borrowed`.split(
  /\s+/,
);
const SOUNDS = "bar cel dun fen gor hal ith kes lom mar nor oth pel ras sut tam ver wick".split(
  " ",
);

/** A word that about one post in a hundred has, for timing a search. */
export const RARE_WORD = "lighthouse";

/** As in any language, a few words are very common and most are rare. */
function word(random: Random): string {
  if (random.below(15_000) === 0) return RARE_WORD;
  if (random.below(4) > 0) return COMMON[random.below(1 + random.below(COMMON.length))] ?? "";
  return Array.from({ length: 2 + random.below(2) }, () => pick(SOUNDS, random)).join("");
}

function sentence(length: number, random: Random): string {
  const words = Array.from({ length }, () => word(random));
  const text = words
    .map((one) => (random.below(60) === 0 ? `*${one}*` : one))
    .join(" ")
    .replace(/^./, (letter) => letter.toUpperCase());
  return random.below(4) === 0 ? `"${text}?"` : `${text}.`;
}

/** A post of 150 words, in paragraphs, with some speech and emphasis. No two are alike. */
export function randomPost(random: Random): string {
  let post = "";
  for (let left = 150; left > 0;) {
    const length = Math.min(left, 4 + random.below(18));
    post += sentence(length, random) + (random.below(4) === 0 ? "\n\n" : " ");
    left -= length;
  }
  return post.trim();
}

export function randomTitle(random: Random): string {
  return sentence(3, random).replace(/[."?*]/g, "");
}
