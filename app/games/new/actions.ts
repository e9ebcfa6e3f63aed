"use server";

import { redirect } from "next/navigation";
import { requireUser } from "@/app/session";
import { orAnswer } from "@/app/unavailable";
import { liveServices } from "@/lib/platform/services";
import { createGame, type NewGame } from "@/lib/seats/create-game";

/** Goes to the new table, or returns why not. */
export const startGame = orAnswer(
  async (request: NewGame): Promise<string> => {
    const user = await requireUser("/games/new");
    const created = await createGame(liveServices(), user.id, request);
    return created.ok ? redirect(`/games/${created.value.gameId}`) : created.message;
  },
  ({ message }) => message,
);
