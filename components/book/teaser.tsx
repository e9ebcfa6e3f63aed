import { ButtonLink } from "@/components/ui/button";

/** The first lines of the sample story, for the front page. */
export function Teaser({ title, teaser }: { title: string; teaser: string }) {
  return (
    <section className="mx-auto max-w-xl space-y-4 rounded-xl border border-line bg-raised px-5 py-8 text-center sm:px-10">
      <h2 className="font-book text-3xl">
        <span className="eyebrow block pb-2">A sample story </span>
        {title}
      </h2>
      <p className="drop-cap text-left font-book text-[1.0625rem] leading-[1.7]">{teaser}</p>
      <ButtonLink href="/sample">Read the sample story</ButtonLink>
    </section>
  );
}
