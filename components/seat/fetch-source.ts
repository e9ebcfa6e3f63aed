import type { Result } from "@/lib/platform/result";

/** Fetches the Markdown of a post or a character's history from its `source` route. */
export async function fetchSource(url: string): Promise<Result<string>> {
  try {
    return (await (await fetch(url)).json()) as Result<string>;
  } catch {
    const message = "Vigil didn't answer. Check your connection and try again.";
    return { ok: false, code: "unavailable", message };
  }
}
