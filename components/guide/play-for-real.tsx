import { ButtonLink } from "@/components/ui/button";
import { Flame } from "@/components/ui/flame";

export function StartWithFriends({ isMain }: { isMain?: boolean }) {
  return (
    <ButtonLink href="/games/new" look={isMain ? "primary" : "plain"} className="w-full">
      Start a game with your friends
    </ButtonLink>
  );
}

/** Follows the last page of a guided story's book. */
export function PlayForReal() {
  return (
    <aside
      lang="en"
      aria-labelledby="play-for-real"
      className="mt-16 flex flex-col items-center gap-3 rounded-xl border border-flame/60 bg-raised p-5 text-center font-sans text-base print:hidden"
    >
      <Flame burning className="h-9" />
      <h2
        id="play-for-real"
        className="font-book text-2xl leading-tight font-semibold text-balance"
      >
        That was with three scripts
      </h2>
      <p className="text-balance text-soft">
        Friends will surprise you more. A starter story has the characters and the first scene
        ready, and nobody needs to read the rules.
      </p>
      <StartWithFriends isMain />
      <ButtonLink href="/try" look="quiet">
        The other guided story
      </ButtonLink>
    </aside>
  );
}
