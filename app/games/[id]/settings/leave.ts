"use server";

import { redirect } from "next/navigation";
import { currentUser, sendMailAfterwards, SIGNED_OUT } from "@/app/_request/session";
import { catchOutage } from "@/app/_request/unavailable";
import { liveServices } from "@/lib/platform/services";
import { leaveGame } from "@/lib/seats/leave";

/** Not sent through `act`, which would refresh a page that the leaver can no longer see. */
export const leave = catchOutage(
  async (_previous: string | null, form: FormData): Promise<string | null> => {
    const user = await currentUser();
    if (!user) return SIGNED_OUT.message;
    const [gameId, seatId] = [String(form.get("game")), String(form.get("seat"))];
    const left = await leaveGame(liveServices(), { gameId, seatId, userId: user.id });
    if (!left.ok) return left.message;
    sendMailAfterwards();
    redirect("/");
  },
  ({ message }) => message,
);
