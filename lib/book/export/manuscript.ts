import { phraseText, type Names } from "@/lib/engine/phrase";
import { directionOf } from "@/lib/prose/direction";
import { escapeHtml } from "@/lib/prose/text";
import { readChunks, type SectionChunk } from "../chunks";
import { namesIn, type Edition } from "../edition";
import {
  lastPageOf,
  readFrontMatter,
  titlePageOf,
  type CastEntry,
  type TitlePage,
} from "../front-matter";
import { fallenIn, readEpitaphs, sayingsOf, type Epitaph } from "../memorial";
import { readOutline, type Heading } from "../outline";
import type { Passage } from "../passages";
import { chapterLabel, colophon, PARTS } from "../wording";
import { contentsOf, type ContentsLine } from "./contents";

/** A run of whole XHTML blocks. A download may be cut into files between any two. */
export interface Part {
  xhtml: string;
  /** The id that the table of contents links to, if this part starts a section. */
  anchor: string | null;
  startsPage: boolean;
}

/** The whole book, ready for any format. `parts` queries the story only as it is consumed. */
export interface Manuscript {
  titlePage: TitlePage;
  contents: ContentsLine[];
  /** The title page's XHTML. */
  opening: string;
  parts: AsyncGenerator<Part>;
}

export async function readManuscript(edition: Edition): Promise<Manuscript> {
  const titlePage = titlePageOf(edition);
  const names = namesIn(edition);
  const [{ prologue, cast }, outline] = await Promise.all([
    readFrontMatter(edition),
    readOutline(edition),
  ]);
  const has = {
    prologue: prologue.length > 0,
    cast: cast.length > 0,
    memorial: fallenIn(edition).length > 0,
  };

  async function* parts(): AsyncGenerator<Part> {
    const answers = prologue.map(({ heading, html }) => element("h3", heading) + html);
    if (has.prologue) yield namedPart("prologue", answers);
    if (has.cast)
      yield namedPart(
        "cast",
        cast.map((character) => nameAndPortrait(character) + character.history),
      );
    for await (const chunk of readChunks(edition, outline)) {
      yield chunkPart(chunk, names, chunk.heading === outline[0]?.heading);
    }
    const last = lastPageOf(edition);
    if (last) {
      const xhtml =
        element("h3", last.heading) +
        last.lines.map((line) => element("p", line, "sentence")).join("");
      yield { xhtml, anchor: null, startsPage: false };
    }
    if (has.memorial)
      yield namedPart("memorial", (await readEpitaphs(edition, outline)).map(epitaph));
    yield { xhtml: element("p", colophon(titlePage), "colophon"), anchor: null, startsPage: false };
  }

  const headings = outline.map(({ heading }) => heading);
  return {
    titlePage,
    contents: contentsOf(headings, has),
    opening: titleBlock(titlePage),
    parts: parts(),
  };
}

/** An element with escaped text. All of the book's plain text must go through here. */
function element(tag: string, text: string, className?: string): string {
  const direction = directionOf(text) === "rtl" ? ' dir="rtl"' : "";
  return `<${tag}${className ? ` class="${className}"` : ""}${direction}>${escapeHtml(text)}</${tag}>\n`;
}

function titleBlock({ title, writers, game, note }: TitlePage): string {
  const lines = [writers && `by ${writers}`, `A story of ${game.title}`, note];
  const under = lines.map((line) => (line ? element("p", line) : "")).join("");
  return `<div class="title-page">${element("h1", title)}${under}</div>\n`;
}

function namedPart(anchor: "prologue" | "cast" | "memorial", blocks: string[]): Part {
  const content = element("h2", PARTS[anchor]) + blocks.join("\n");
  return { xhtml: `<div id="${anchor}" class="page">${content}</div>\n`, anchor, startsPage: true };
}

function nameAndPortrait({ name, portrait }: CastEntry): string {
  const image = `<p class="likeness"><img src="${escapeHtml(portrait ?? "")}" alt="" /></p>\n`;
  return element("h3", name, "name") + (portrait ? image : "");
}

function epitaph(fallen: Epitaph): string {
  const sayings = sayingsOf(fallen).map(({ html, speaker }) => {
    const by = speaker && element("p", `— ${speaker}`, "speaker");
    return `<blockquote class="saying">${html}\n${by}</blockquote>\n`;
  });
  return nameAndPortrait(fallen) + sayings.join("");
}

function chunkPart(
  { heading, isFirst, passages }: SectionChunk,
  names: Names,
  opensStory: boolean,
): Part {
  const text = passages.map((passage) => passageBlock(passage, names)).join("");
  if (!isFirst) return { xhtml: text, anchor: null, startsPage: false };
  const anchor = `scene-${heading.id}`;
  const startsPage = opensStory || heading.chapter !== null;
  const head = headingBlock(heading) || (opensStory ? "" : "<hr />");
  const className = startsPage ? "page" : "scene";
  return {
    xhtml: `<div id="${anchor}" class="${className}">${head}</div>\n${text}`,
    anchor,
    startsPage,
  };
}

function headingBlock(heading: Heading): string {
  const label = chapterLabel(heading);
  return [
    label && element("p", label, "label"),
    heading.chapter && element("h2", heading.chapter.title),
    heading.title && element("h3", heading.title),
  ].join("");
}

function passageBlock(passage: Passage, names: Names): string {
  switch (passage.kind) {
    case "prose": {
      const speakerLabel = passage.speakerLabel ? element("p", passage.speakerLabel, "cue") : "";
      return `${speakerLabel}<div class="${passage.hasSpaceAbove && !speakerLabel ? "apart" : "text"}">${passage.html}</div>\n`;
    }
    case "bridge":
      return `<div class="bridge">${passage.html}</div>\n`;
    case "sentence":
    case "gloss":
      return element("p", phraseText(passage.says, names), passage.kind);
    case "mechanic": {
      const says = phraseText(passage.says, names);
      const unsaid = passage.pieces.map(({ code }) => code).filter((code) => !says.includes(code));
      return element("p", [says, ...unsaid].join(" "), "play");
    }
  }
}
