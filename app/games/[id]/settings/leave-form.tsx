"use client";

import { useActionState } from "react";
import { Problem } from "@/components/ui/notice";
import { Submit } from "@/components/ui/submit";
import { leave } from "./leave";

export function LeaveForm({ gameId, seatId }: { gameId: string; seatId: string }) {
  const [problem, send] = useActionState(leave, null);
  return (
    <form action={send} className="space-y-2">
      <input type="hidden" name="game" value={gameId} />
      <input type="hidden" name="seat" value={seatId} />
      <Submit look="danger">Leave for good</Submit>
      <Problem>{problem}</Problem>
    </form>
  );
}
