import { ButtonLink } from "@/components/ui/button";
import { searchPath } from "./path";

export function SearchLink({ gameId }: { gameId: string }) {
  return (
    <ButtonLink
      href={searchPath(gameId)}
      look="quiet"
      aria-label="Search this game"
      className="-mr-2 w-11 shrink-0 p-0!"
    >
      <svg viewBox="0 0 20 20" fill="none" stroke="currentColor" className="size-5" aria-hidden>
        <circle cx="8.5" cy="8.5" r="5.75" strokeWidth="1.5" />
        <path d="M13 13l4.5 4.5" strokeWidth="1.5" strokeLinecap="round" />
      </svg>
    </ButtonLink>
  );
}
