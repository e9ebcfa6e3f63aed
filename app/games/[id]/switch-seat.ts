"use server";

import { refresh } from "next/cache";
import { currentUser, SIGNED_OUT } from "@/app/_request/session";
import { orRefusal } from "@/app/_request/unavailable";
import { NO_SEAT, pickSeat } from "@/lib/game/membership";
import { DONE, type Result } from "@/lib/platform/result";
import { liveServices } from "@/lib/platform/services";

/** Changes seats at a practice table. */
export const switchSeat = orRefusal(
  async (_previous: Result | null, form: FormData): Promise<Result> => {
    const user = await currentUser();
    if (!user) return SIGNED_OUT;
    const { db, now } = liveServices();
    const [gameId, seatId] = [String(form.get("game")), String(form.get("seat"))];
    if (!(await pickSeat(db, { gameId, seatId, userId: user.id }, now()))) return NO_SEAT;
    refresh();
    return DONE;
  },
);
