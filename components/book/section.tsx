import type { BookPage } from "@/lib/book/page";
import { chapterLabel } from "@/lib/book/wording";
import type { Names } from "@/lib/engine/phrase";
import { PassageView } from "./passage";
import { anchorOf } from "./paths";

export function PartHeading({ label, title }: { label?: string | null; title: string }) {
  return (
    <h2 className="part">
      {label && <span className="eyebrow block pb-3">{label} </span>}
      {title}
    </h2>
  );
}

interface SectionProps {
  section: BookPage["sections"][number];
  names: Names;
}

export function SectionView({ section: { heading, isFirst, passages }, names }: SectionProps) {
  const chapter = isFirst ? heading.chapter : null;
  return (
    <section id={anchorOf(heading.id)} data-place className={chapter ? "chapter" : "scene"}>
      {chapter && <PartHeading label={chapterLabel(heading)} title={chapter.title} />}
      {heading.title && (
        <h3 className="scene-title">
          {heading.title}
          {!isFirst && ", continued"}
        </h3>
      )}
      {passages.map((passage) => (
        <PassageView key={`${passage.kind}:${passage.id}`} passage={passage} names={names} />
      ))}
    </section>
  );
}
