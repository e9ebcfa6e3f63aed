"use client";

import { useState } from "react";
import { useCommandForm } from "@/components/seat/use-command-form";
import { TextField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";

export function OfferSeatForm({ seatId }: { seatId: string }) {
  const [typed, setTyped] = useState("");
  const address = typed.trim() || undefined;
  const submission = useCommandForm("offerSeat", () => ({ seatId, address }), undefined, {
    state: typed,
    restore: setTyped,
    subject: seatId,
  });
  return (
    <Form
      submission={submission}
      layout="inline"
      submit={address ? "Send" : "Make a link"}
      done="The seat is on offer."
    >
      <TextField
        label="Their address"
        placeholder="Optional"
        inputMode="email"
        autoCapitalize="none"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
    </Form>
  );
}
