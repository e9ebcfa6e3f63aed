import Link from "next/link";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Flame } from "@/components/ui/flame";
import type { Ruleset } from "@/lib/engine/ruleset";

const PROMISES = [
  [
    "The rules are kept for you",
    "Vigil deals the cards, rolls the dice and offers only legal moves.",
  ],
  ["You know when it's you", "Each turn comes by mail, with one link to the decision."],
  [
    "It leaves a book behind",
    "What you wrote together reads as a story, with the mechanics shown or hidden.",
  ],
];

interface WelcomeProps {
  games: Pick<Ruleset, "id" | "title" | "author">[];
  /** The sample story. */
  children: ReactNode;
}

/** The front page of someone who is not signed in. */
export function Welcome({ games, children }: WelcomeProps) {
  return (
    <main className="bg-[radial-gradient(28rem_20rem_at_50%_6rem,--alpha(var(--color-amber)/16%),transparent)]">
      <div className="mx-auto max-w-3xl space-y-14 px-4 pt-14 pb-12">
        <div className="flex flex-col items-center gap-5 text-center">
          <Flame burning className="h-16" />
          <h1 className="font-book text-4xl leading-tight font-semibold text-balance sm:text-5xl">
            Tell a story together, a post at a time
          </h1>
          <p className="max-w-lg text-lg text-balance text-soft">
            Vigil is a table for story games played over days, from a phone or a desk.
          </p>
          <div className="flex flex-wrap justify-center gap-2">
            <ButtonLink href="/games/new" look="primary">
              Start a game
            </ButtonLink>
            <ButtonLink href="/practice">Try the practice table</ButtonLink>
          </div>
        </div>
        {children}
        <ul className="grid gap-6 sm:grid-cols-3">
          {PROMISES.map(([title, text]) => (
            <li key={title}>
              <h2 className="font-book text-lg leading-snug font-semibold">{title}</h2>
              <p className="mt-1 text-soft">{text}</p>
            </li>
          ))}
        </ul>
        <p className="border-t border-line pt-6 text-center text-sm text-soft">
          {games.map(({ id, title, author }) => (
            <span key={id}>
              <Link href={`/rules/${id}`} prefetch={false} className="link italic">
                {title}
              </Link>{" "}
              is by {author}.{" "}
            </span>
          ))}
          Vigil is unofficial.
        </p>
      </div>
    </main>
  );
}
