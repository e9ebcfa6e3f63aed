import { MEMORIAL, type BookPage } from "@/lib/book/page";
import { PARTS } from "@/lib/book/wording";
import { anchorOf, bookPath } from "./paths";
import { PartHeading } from "./section";

export function Contents({ page, base }: { page: BookPage; base: string }) {
  if (!page.front || page.front.contents.length === 0) return null;
  const { prologue, cast, contents, hasMemorial } = page.front;
  const here = new Set(["prologue", "cast", ...page.sections.map(({ heading }) => heading.id)]);
  if (!page.later) here.add(MEMORIAL);

  const line = (place: string, title: string, look: string, number?: number | null) => (
    <li key={`${place}:${look}`} className={look}>
      <a
        href={here.has(place) ? `#${anchorOf(place)}` : bookPath(base, place, page.showsMechanics)}
        className="flex min-h-9 items-baseline py-1 wrap-anywhere hover:text-flame"
      >
        <span className="w-9 shrink-0 text-flame">{number}</span> {title}
      </a>
    </li>
  );
  return (
    <nav id="contents" aria-label={PARTS.contents} className="matter">
      <PartHeading title={PARTS.contents} />
      <ol className="mx-auto w-fit max-w-full pr-4 leading-snug">
        {prologue.length > 0 && line("prologue", PARTS.prologue, "")}
        {cast.length > 0 && line("cast", PARTS.cast, "")}
        {contents.flatMap(({ id, chapter, title }) => [
          chapter && line(id, chapter.title, chapter.number ? "mt-2" : "mt-3", chapter.number),
          title && line(id, title, "pl-4 text-soft italic"),
        ])}
        {hasMemorial && line(MEMORIAL, PARTS.memorial, "")}
      </ol>
    </nav>
  );
}
