import type { Result } from "@/lib/platform/result";

/** A post as it was typed, from a game's route for that. */
export async function fetchSource(url: string): Promise<Result<string>> {
  try {
    return (await (await fetch(url)).json()) as Result<string>;
  } catch {
    const message = "Vigil didn't answer. Check your connection and try again.";
    return { ok: false, code: "unavailable", message };
  }
}
