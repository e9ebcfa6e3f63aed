"use server";

import { redirect } from "next/navigation";
import { requireUser } from "@/app/_request/session";
import { catchOutage } from "@/app/_request/unavailable";
import { liveServices } from "@/lib/platform/services";
import { createGame, type NewGame } from "@/lib/seats/create-game";

/** Redirects to the new table, or returns the refusal's message. */
export const startGame = catchOutage(
  async (request: NewGame): Promise<string> => {
    const user = await requireUser("/games/new");
    const created = await createGame(liveServices(), user.id, request);
    return created.ok ? redirect(`/games/${created.value.gameId}`) : created.message;
  },
  ({ message }) => message,
);
