import { ButtonLink } from "@/components/ui/button";

/** A place in a list that is paged backwards: page 1 has the latest. */
export interface Paging {
  page: number;
  pages: number;
}

/** The page that a URL's `?page=` asks for, or the nearest that exists. */
export function pagingOf(asked: unknown, items: number, perPage: number): Paging {
  const pages = Math.max(1, Math.ceil(items / perPage));
  return { page: Math.min(pages, Math.max(1, Math.trunc(Number(asked)) || 1)), pages };
}

/** Links to the neighbouring pages. `of` is a plural noun. */
export function Pager({ page, pages, of }: Paging & { of: string }) {
  if (pages === 1) return null;
  return (
    <nav aria-label="Pages" className="flex gap-2">
      {page < pages && <ButtonLink href={`?page=${page + 1}`}>Earlier {of}</ButtonLink>}
      {page > 1 && (
        <ButtonLink href={`?page=${page - 1}`} className="ml-auto">
          Later {of}
        </ButtonLink>
      )}
    </nav>
  );
}
