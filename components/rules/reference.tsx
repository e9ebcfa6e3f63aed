import type { ReactNode } from "react";
import { Badge } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import type { RuleText, Ruleset } from "@/lib/engine/ruleset";
import { Example } from "./example";

const FIRST_GAME = "Your first game";
const DEFAULTS = "Safe defaults";

function anchorOf(title: string): string {
  return title.toLowerCase().replace(/\W+/g, "-");
}

export function RulesReference({
  title,
  author,
  reference,
}: Pick<Ruleset, "title" | "author" | "reference">) {
  const contents = [FIRST_GAME, ...reference.chapters.map((chapter) => chapter.title), DEFAULTS];
  return (
    <Page title={<cite>{title}</cite>} lead={`A game by ${author}. Vigil is unofficial.`}>
      <div className="prose">
        {reference.introduction.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </div>
      <nav aria-label="Contents" className="columns-2 rounded-xl border border-line bg-raised p-4">
        {contents.map((chapter) => (
          <a key={chapter} href={`#${anchorOf(chapter)}`} className="link block py-1.5">
            {chapter}
          </a>
        ))}
      </nav>
      <Chapter title={FIRST_GAME}>
        {reference.firstGame.map((step) => (
          <Rule key={step.title} rule={{ name: anchorOf(`first ${step.title}`), ...step }} />
        ))}
      </Chapter>
      {reference.chapters.map((chapter) => (
        <Chapter key={chapter.title} title={chapter.title}>
          {chapter.example && <Example example={chapter.example} />}
          {chapter.rules.map((rule) => (
            <Rule key={rule.name} rule={rule} />
          ))}
        </Chapter>
      ))}
      <Chapter title={DEFAULTS}>
        <p className="prose">
          When someone runs out of time, their turn can be answered for them. The answer gives the
          least that the rules allow, prefers staying in play, and never consents to anything.
        </p>
        <dl className="divide-y divide-line">
          {reference.defaults.map(({ kind, turn, answer }) => (
            <div key={kind} className="py-2">
              <dt className="font-semibold">{turn}</dt>
              <dd className="text-soft">{answer}</dd>
            </div>
          ))}
        </dl>
      </Chapter>
    </Page>
  );
}

function Chapter({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section id={anchorOf(title)} className="space-y-4 pt-6">
      <h2 className="border-b border-line pb-2 font-book text-2xl font-semibold">{title}</h2>
      {children}
    </section>
  );
}

function Rule({ rule: { name, title, text, rulings = [], options = [] } }: { rule: RuleText }) {
  const notes = [
    ...rulings.map((note) => ({ kind: "Ruling", note })),
    ...options.map((note) => ({ kind: "Option", note })),
  ];
  return (
    <article id={name} className="-mx-3 space-y-2 rounded-xl px-3 py-2 target:bg-amber/10">
      <h3 className="font-book text-lg font-semibold">{title}</h3>
      <p className="prose">{text}</p>
      {notes.map(({ kind, note }) => (
        <p key={note} className="border-l-2 border-line pl-3 text-soft">
          <Badge>{kind}</Badge> {note}
        </p>
      ))}
    </article>
  );
}
