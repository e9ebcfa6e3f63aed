"use client";

import { useState } from "react";
import { SaveForm } from "@/components/seat/save-form";
import { TextField } from "@/components/ui/field";

export function OfferSeatForm({ seatId }: { seatId: string }) {
  const [typed, setTyped] = useState("");
  const address = typed.trim() || undefined;
  return (
    <SaveForm
      command="offerSeat"
      input={() => ({ seatId, address })}
      action={address ? "Send" : "Make a link"}
      done="The seat is on offer."
      inline
    >
      <TextField
        label="Their address"
        placeholder="Optional"
        inputMode="email"
        autoCapitalize="none"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
    </SaveForm>
  );
}
