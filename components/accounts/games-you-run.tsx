import Link from "next/link";
import { Note } from "@/components/ui/notice";
import type { MyGame } from "@/lib/accounts/my-games";

/** Warns someone who is about to delete their account of the games that would have nobody to run them. */
export function GamesYouRun({ games }: { games: MyGame[] }) {
  const running = games.filter(
    ({ role, kind, phase }) => role === "gm" && kind === "real" && phase !== "finished",
  );
  if (running.length === 0) return null;
  const [these, they] = running.length === 1 ? ["this game", "it"] : ["these games", "each"];
  return (
    <Note>
      <p>
        You run {these}. Hand {they} over first, or {they} stops until a player takes over, and
        nobody can join.
      </p>
      <ul>
        {running.map(({ id, title }) => (
          <li key={id} className="py-1">
            <Link href={`/games/${id}/settings`} prefetch={false} className="link font-book italic">
              {title}
            </Link>
          </li>
        ))}
      </ul>
    </Note>
  );
}
