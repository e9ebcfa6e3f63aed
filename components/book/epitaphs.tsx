import { Prose } from "@/components/ui/prose";
import { sayingsOf, type Epitaph } from "@/lib/book/memorial";
import { MEMORIAL } from "@/lib/book/page";
import { PARTS } from "@/lib/book/wording";
import { BookPortrait } from "./front-matter";
import { anchorOf } from "./paths";
import { PartHeading } from "./section";

export function Epitaphs({ fallen }: { fallen: Epitaph[] }) {
  if (fallen.length === 0) return null;
  return (
    <section id={anchorOf(MEMORIAL)} data-place className="matter text-center">
      <PartHeading title={PARTS.memorial} />
      {fallen.map((epitaph) => (
        <div key={epitaph.id} className="mx-auto mt-14 max-w-md space-y-7">
          <BookPortrait figure={epitaph} />
          <h3 className="capitals text-xl">{epitaph.name}</h3>
          {sayingsOf(epitaph).map(({ html, speaker }, index) => (
            <figure key={index} className="break-inside-avoid">
              <blockquote>
                <Prose
                  html={html}
                  className="text-[length:inherit] leading-snug text-balance italic [&_em]:not-italic [&_li]:text-start [&_p+p]:mt-1.5!"
                />
              </blockquote>
              {speaker && <figcaption className="mt-1.5 text-sm text-soft">— {speaker}</figcaption>}
            </figure>
          ))}
        </div>
      ))}
    </section>
  );
}
