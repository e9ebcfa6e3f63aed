import type { ReactNode } from "react";
import { Flame } from "@/components/ui/flame";
import { Prose } from "@/components/ui/prose";
import type { MemorialEntry } from "@/lib/book/memorial";
import { quoted } from "@/lib/engine/labels";
import { BookPortrait } from "./front-matter";

interface RemembranceProps {
  fallen: MemorialEntry;
  /** The address of an entry at the table. */
  linkTo(entryId: string): string;
  /** The moves that the reader can make on this character. */
  children: ReactNode;
}

export function RemembranceView({ fallen, linkTo, children }: RemembranceProps) {
  const { name, history, isMissing, lastScene, memories } = fallen;
  return (
    <article aria-label={name} className="space-y-8 border-t border-line py-12">
      <header className="flex flex-col items-center gap-3 text-center">
        {fallen.portrait ? <BookPortrait figure={fallen} /> : <Flame className="h-9" />}
        <h2 className="max-w-full font-book text-3xl">{name}</h2>
        {isMissing && <p className="eyebrow">Missing</p>}
        {history && <Prose html={history} className="text-soft italic" />}
      </header>
      {lastScene && (
        <section className="space-y-2">
          <h3 className="eyebrow">Their last scene</h3>
          {lastScene.html && <Prose html={lastScene.html} />}
          <a href={linkTo(lastScene.entryId)} className="link inline-block py-1">
            {lastScene.title
              ? `Read ${quoted(lastScene.title)} at the table`
              : "Read it at the table"}
          </a>
        </section>
      )}
      <section className="space-y-5">
        <h3 className="eyebrow">What is remembered</h3>
        {memories.length === 0 && (
          <p className="font-book text-soft italic">Nobody has spoken of {name} yet.</p>
        )}
        {memories.map(({ entryId, html, speaker }) => (
          <figure key={entryId} className="border-l-2 border-flame/40 pl-4">
            <Prose html={html} />
            <figcaption className="text-sm text-soft">
              <a href={linkTo(entryId)} className="inline-block py-1 hover:text-flame">
                {speaker ?? "The narrator"}
              </a>
            </figcaption>
          </figure>
        ))}
        {children}
      </section>
    </article>
  );
}
