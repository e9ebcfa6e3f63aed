import { notFound } from "next/navigation";
import { cache } from "react";
import { database } from "@/db/connection";
import type { Edition } from "@/lib/book/edition";
import { publicEdition } from "@/lib/book/sharing";

/** The book behind a public link, loaded once per request. A withdrawn link gets a 404. */
export const requireEdition = cache(
  async (token: string): Promise<Edition> => (await publicEdition(database(), token)) ?? notFound(),
);
