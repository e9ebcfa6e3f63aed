"use server";

import { redirect } from "next/navigation";
import { requireUser } from "@/app/_request/session";
import { orRefusal } from "@/app/_request/unavailable";
import { refuse, type Result } from "@/lib/platform/result";
import { liveServices } from "@/lib/platform/services";
import type { NewGame } from "@/lib/seats/create-game";
import { startGame as start } from "@/lib/starters/start-game";

export const startGame = orRefusal(
  async (_previous: Result | null, form: FormData): Promise<Result> => {
    const text = (name: string): string => String(form.get(name) ?? "");
    const query = text("starter") && `?starter=${encodeURIComponent(text("starter"))}`;
    const user = await requireUser(`/games/new${query}`);
    let options: NewGame["options"];
    try {
      options = JSON.parse(text("options") || "{}") as NewGame["options"];
    } catch {
      return refuse("invalid", "The table options aren't JSON. Reload the page.");
    }
    const created = await start(liveServices(), user.id, {
      ruleset: text("ruleset"),
      starter: text("starter"),
      title: text("title"),
      name: text("name"),
      turnHours: Number(text("pace")) || null,
      autoDefault: form.has("autoDefault"),
      options,
      key: text("key"),
    });
    return created.ok ? redirect(`/games/${created.value.gameId}`) : created;
  },
);
