"use server";

import { redirect } from "next/navigation";
import { searchPath } from "@/components/search/path";
import type { Result } from "@/lib/platform/result";

/**
 * Leads to the search's own address, which checks the seat. A plain GET would do the same, but ends
 * on the browser's error page when the connection is down.
 */
export async function goToSearch(_previous: Result | null, form: FormData): Promise<Result> {
  const text = (name: string): string => String(form.get(name) ?? "");
  const search = { query: text("q"), character: text("character") };
  redirect(searchPath(encodeURIComponent(text("game")), search));
}
