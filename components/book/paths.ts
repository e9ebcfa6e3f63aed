/** The address of a page of the book that is served at `base`. */
export function bookPath(base: string, at: string, showsMechanics: boolean, anchor = ""): string {
  const query = new URLSearchParams({
    ...(at && { at }),
    ...(showsMechanics && { mechanics: "1" }),
  });
  return `${base}${query.size > 0 ? `?${query}` : ""}${anchor && `#${anchor}`}`;
}

export function anchorOf(place: string): string {
  return `at-${place}`;
}

type Query = Record<string, string | string[] | undefined>;

/** The reverse of `bookPath`. */
export function readBookQuery({ at, mechanics }: Query): { at: string; showsMechanics: boolean } {
  return { at: typeof at === "string" ? at : "", showsMechanics: mechanics === "1" };
}

export function asksForMechanics(request: Request): boolean {
  return readBookQuery(Object.fromEntries(new URL(request.url).searchParams)).showsMechanics;
}
