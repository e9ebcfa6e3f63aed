"use client";

import { useState } from "react";
import { Refusal } from "@/components/seat/refusal";
import { useCommand } from "@/components/seat/use-command";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";

export function InviteByMail() {
  const [addresses, setAddresses] = useState("");
  const { send, busy, refusal } = useCommand("inviteByMail");
  return (
    <form
      className="space-y-2"
      onSubmit={(event) => {
        event.preventDefault();
        send({ addresses }, () => setAddresses(""));
      }}
    >
      <div className="grid grid-cols-[1fr_auto] items-end gap-2">
        <TextField
          label="Invite by mail"
          placeholder="One address, or several"
          inputMode="email"
          autoCapitalize="none"
          required
          value={addresses}
          onChange={(event) => setAddresses(event.target.value)}
        />
        <Button type="submit" busy={busy}>
          Send
        </Button>
      </div>
      <Refusal of={refusal} />
    </form>
  );
}
