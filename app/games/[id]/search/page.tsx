import type { Metadata } from "next";
import { Hits } from "@/components/search/hits";
import { searchPath } from "@/components/search/path";
import { SearchForm } from "@/components/search/search-form";
import { Problem } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { countUse } from "@/lib/limits/rates";
import { searchPosts } from "@/lib/timeline/search/search";
import { GameFrame } from "../frame";
import { requireSeat } from "../seat";
import { goToSearch } from "./actions";

export const metadata: Metadata = { title: "Search" };

export default async function SearchPage({
  params,
  searchParams,
}: PageProps<"/games/[id]/search">) {
  const [{ id }, given] = await Promise.all([params, searchParams]);
  const { services, user, reader, seatView } = await requireSeat(id);
  const [query = "", character, before] = [given.q, given.character, given.before].map((value) =>
    [value].flat()[0]?.trim(),
  );
  const search = { query, character, before };
  const found =
    query || character
      ? ((await countUse(services, user.id, "search", services.now())) ??
        (await searchPosts(services.db, reader, search)))
      : null;
  const characters = seatView.cast
    .map(({ id }) => ({ id, name: seatView.names.characters[id] ?? "Someone" }))
    .toSorted((a, b) => a.name.localeCompare(b.name));
  return (
    <GameFrame gameId={id}>
      <Page title="Search">
        <SearchForm
          key={searchPath(id, search)}
          action={goToSearch}
          gameId={id}
          characters={characters}
          search={search}
        />
        {!found && (
          <p className="text-soft">
            This looks through every post that you can read. Part of a word is enough, and accents
            don’t matter. Put “exact words” in quotes, or pick a voice to read all of a character’s
            posts.
          </p>
        )}
        {found?.ok === false && <Problem>{found.message}</Problem>}
        {found?.ok && <Hits seatView={seatView} search={search} found={found.value} />}
      </Page>
    </GameFrame>
  );
}
