import type { StateCore, Token } from "markdown-it";
import type { Marker } from "./markers";
import { MAX_DEPTH, parseStateOf } from "./parse-state";

/** The opening markers that are not yet closed, by key, the nearest last. */
type OpenMarkers = Map<string, Token[]>;

export function markerOf(token: Token): Marker {
  return token.meta as Marker;
}

function addOpener(waiting: OpenMarkers, key: string, token: Token): void {
  const tokens = waiting.get(key);
  if (tokens) tokens.push(token);
  else waiting.set(key, [token]);
}

function join(openers: Token[], closers: Token[]): true {
  for (const token of openers) token.type = "mark_open";
  for (const token of closers) token.type = "mark_close";
  return true;
}

/**
 * Runs of stars or underscores pair only when their lengths add up. In CommonMark, "*the d***
 * fool*" would lose stars from its censored word.
 */
function close(closer: Token, waiting: OpenMarkers, halfClosed: Map<Token, Token>): boolean {
  const { key } = markerOf(closer);
  const opener = waiting.get(key)?.pop();
  if (opener) return join([opener], [closer]);

  const symbol = key.charAt(0);
  if (symbol !== "*" && symbol !== "_") return false;
  const [ones = [], twos = [], threes = []] = [1, 2, 3].map((n) => waiting.get(symbol.repeat(n)));
  if (key.length === 3) {
    // **bold *and italic***
    if (ones.length === 0 || twos.length === 0) return false;
    return join([...ones.splice(-1), ...twos.splice(-1)], [closer]);
  }
  // ***both* then bold**
  const triple = threes.at(-1);
  if (!triple) return false;
  const half = halfClosed.get(triple);
  if (half && half.content !== closer.content) return join(threes.splice(-1), [half, closer]);
  halfClosed.set(triple, closer);
  return false;
}

function pairWithin(tokens: Token[]): void {
  const waiting: OpenMarkers = new Map();
  const halfClosed = new Map<Token, Token>();
  for (const token of tokens) {
    if (token.type !== "marker") continue;
    const { key, opens, closes } = markerOf(token);
    if (closes && close(token, waiting, halfClosed)) continue;
    if (opens) addOpener(waiting, key, token);
  }
}

/**
 * Forum tags may span paragraphs. So may an aside, but only whole paragraphs: a stray "((" must not
 * take half a post out of the book.
 */
function pairAcross(paragraphs: Token[][]): void {
  const waiting: OpenMarkers = new Map();
  for (const tokens of paragraphs) {
    for (const token of tokens) {
      if (token.type !== "marker") continue;
      const { key, opens, closes } = markerOf(token);
      const isTag = key.startsWith("[");
      if (!isTag && key !== "((") continue;
      const opener = closes && (isTag || token === tokens.at(-1)) && waiting.get(key)?.pop();
      if (opener) join([opener], [token]);
      else if (opens && (isTag || token === tokens[0])) addOpener(waiting, key, token);
    }
  }
}

/**
 * Gives a partner to each "||" that has none in its own paragraph, so that a slip hides too much
 * instead of too little. An opening one reaches to the next closing one, or else to the end of its
 * paragraph. A closing one reaches back to the start of its paragraph.
 */
function pairStraySpoilers(paragraphs: Token[][], { Token }: StateCore): void {
  const partnerOf = ({ meta }: Token): Token => Object.assign(new Token("marker", "", 0), { meta });
  let open: { token: Token; paragraph: Token[] } | null = null;
  function endAtParagraph(): void {
    if (!open) return;
    const closer = partnerOf(open.token);
    open.paragraph.push(closer);
    join([open.token], [closer]);
  }

  const strays = paragraphs.flatMap((paragraph) => {
    const token = paragraph.find((it) => it.type === "marker" && markerOf(it).key === "||");
    return token ? [{ token, paragraph }] : [];
  });
  for (const [at, { token, paragraph }] of strays.entries()) {
    const isAlone = paragraph.length === 1;
    const isLast = token === paragraph.at(-1);
    // After a space at the end of a paragraph, it opens if another one follows, and else closes.
    const isEnd = markerOf(token).looksLikeEnd || (isLast && !isAlone && !strays[at + 1]);
    if (open && (isEnd || isLast)) {
      join([open.token], [token]);
      open = null;
    } else if (isEnd) {
      const opener = partnerOf(token);
      paragraph.unshift(opener);
      join([opener], [token]);
    } else {
      endAtParagraph();
      open = { token, paragraph };
    }
  }
  endAtParagraph();
}

/** Turns partnered markers into `mark_open` and `mark_close`. The rest are shown as typed. */
export function pairMarkers(state: StateCore): void {
  const paragraphs = state.tokens.flatMap(({ children }) => (children ? [children] : []));
  paragraphs.forEach(pairWithin);
  pairAcross(paragraphs);
  pairStraySpoilers(paragraphs, state);

  let depth = 0;
  for (const token of paragraphs.flat()) {
    if (token.type === "mark_open") depth += markerOf(token).marks.length;
    if (token.type === "mark_close") depth -= markerOf(token).marks.length;
    if (depth > MAX_DEPTH) parseStateOf(state).tooDeep = true;
  }
}
