import Link from "next/link";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Flame } from "@/components/ui/flame";
import { Games, type Game } from "./games";
import { TableInPlay } from "./table-in-play";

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
  games: Game[];
  takesGuests: boolean;
  /** The sample story. */
  children: ReactNode;
}

/** The front page of someone who is not signed in. */
export function Welcome({ games, takesGuests, children }: WelcomeProps) {
  return (
    <main className="bg-[radial-gradient(36rem_24rem_at_30%_8rem,--alpha(var(--color-amber)/14%),transparent)]">
      <div className="mx-auto max-w-5xl space-y-14 px-4 pt-8 pb-12 md:pt-14">
        <div className="grid items-center gap-10 md:grid-cols-2">
          <div className="flex flex-col items-center gap-5 text-center md:items-start md:text-left">
            <Flame burning className="h-12 md:h-16" />
            <h1 className="font-book text-4xl leading-tight font-semibold text-balance lg:text-5xl">
              Tell a story together, a post at a time
            </h1>
            <p className="max-w-lg text-lg text-balance text-soft">
              Play a tabletop story game with your friends over days, from a phone or a desk. Nobody
              needs to have read the rules.
            </p>
            <div className="space-y-2">
              <div className="flex flex-wrap justify-center gap-2 md:justify-start">
                <ButtonLink href="/try" look="primary">
                  Try a story now
                </ButtonLink>
                <ButtonLink href="/games/new">Start a game</ButtonLink>
              </div>
              <p className="text-sm text-soft">
                Trying takes ten minutes{takesGuests && ", and no account"}.
              </p>
            </div>
          </div>
          <TableInPlay />
        </div>
        <Games games={games} />
        <ul className="grid gap-6 sm:grid-cols-3">
          {PROMISES.map(([title, text]) => (
            <li key={title}>
              <h2 className="font-book text-lg leading-snug font-semibold">{title}</h2>
              <p className="mt-1 text-soft">{text}</p>
            </li>
          ))}
        </ul>
        {children}
        <p className="border-t border-line pt-6 text-center text-sm text-soft">
          Going to run a game?{" "}
          <Link href="/practice" prefetch={false} className="link">
            Try the practice table
          </Link>
          , where you hold every seat. Vigil is unofficial.
        </p>
      </div>
    </main>
  );
}
