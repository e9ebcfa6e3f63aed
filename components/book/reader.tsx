import type { ReactNode } from "react";
import { buttonClass } from "@/components/ui/button";
import { Empty } from "@/components/ui/notice";
import { WHOLE_CAST, type BookPage } from "@/lib/book/page";
import { colophon, PARTS } from "@/lib/book/wording";
import { ContinueLink, MechanicsLink } from "./bookmark";
import { Contents } from "./contents";
import { Epitaphs } from "./epitaphs";
import { Cast, Prologue, TitlePageView } from "./front-matter";
import { anchorOf, bookPath } from "./paths";
import { PartHeading, SectionView } from "./section";

const TOOL = buttonClass({ look: "quiet", small: true });
const DOWNLOADS = { "story.epub": "EPUB", "story.html": "HTML", "story.md": "Markdown" };

interface ReaderProps {
  page: BookPage;
  /** The book's base URL. Its downloads are under it. */
  base: string;
  /** What else this reader can do with the book, as buttons for its title page. */
  children?: ReactNode;
  /** Set after the last page. */
  afterword?: ReactNode;
}

/** A page of a book. All of it works without JavaScript, but for the bookmark. */
export function Reader({ page, base, children, afterword }: ReaderProps) {
  const { front, titlePage, showsMechanics, earlier, later } = page;
  const turnTo = (at: string, words: string, rel: string) => (
    <p className="py-8 text-center font-sans text-base print:hidden">
      <a href={bookPath(base, at, showsMechanics)} rel={rel} className={buttonClass({})}>
        {words}
      </a>
    </p>
  );
  return (
    <>
      <nav
        aria-label="Book"
        className="sticky top-14 z-10 flex justify-center border-b border-line bg-ground py-0.5 sm:gap-6 print:hidden"
      >
        <a
          href={front ? "#contents" : bookPath(base, "", showsMechanics, "contents")}
          className={TOOL}
        >
          {PARTS.contents}
        </a>
        <MechanicsLink base={base} at={page.at} showsMechanics={showsMechanics} />
        <a href="#download" className={TOOL}>
          Download
        </a>
      </nav>
      <main className="book" lang={titlePage.language}>
        {front ? (
          <>
            <TitlePageView page={titlePage}>
              <ContinueLink base={base} />
              {children}
            </TitlePageView>
            <Contents page={page} base={base} />
            <Prologue parts={front.prologue} />
            <Cast cast={front.cast}>
              {front.moreCast > 0 && (
                <p className="mt-7 text-center font-sans text-base">
                  <a
                    href={bookPath(base, WHOLE_CAST, showsMechanics, anchorOf("cast"))}
                    className="link"
                  >
                    The whole cast, with {front.moreCast} more
                  </a>
                </p>
              )}
            </Cast>
            {front.contents.length === 0 && (
              <Empty>The first scene is still to come. It will be set here as it is played.</Empty>
            )}
          </>
        ) : (
          <h1 className="eyebrow pt-8 text-center">{titlePage.title}</h1>
        )}
        {earlier !== null && turnTo(earlier, "Turn back", "prev")}
        {page.sections.map((section) => (
          <SectionView key={section.heading.id} section={section} names={page.names} />
        ))}
        {page.lastPage && (
          <section className="matter space-y-2 text-center">
            <PartHeading title={page.lastPage.heading} />
            {page.lastPage.lines.map((line, at) => (
              <p key={at} className="text-balance italic">
                {line}
              </p>
            ))}
          </section>
        )}
        <Epitaphs fallen={page.memorial} />
        {later ? turnTo(later, "Read on", "next") : afterword}
        <footer
          lang="en"
          className="mt-20 space-y-4 border-t border-line pt-8 text-center font-sans text-sm text-soft"
        >
          <div id="download" className="space-y-2 print:hidden">
            <p>Keep the whole book, {showsMechanics ? "with" : "without"} its mechanics:</p>
            <p className="flex justify-center gap-2 text-ink">
              {Object.entries(DOWNLOADS).map(([file, format]) => (
                <a
                  key={file}
                  href={bookPath(`${base}/${file}`, "", showsMechanics)}
                  className={buttonClass({ small: true })}
                >
                  {format}
                </a>
              ))}
            </p>
          </div>
          <p className="text-balance">{colophon(titlePage)}</p>
        </footer>
      </main>
    </>
  );
}
