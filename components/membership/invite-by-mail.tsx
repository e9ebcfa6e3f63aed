"use client";

import { useState } from "react";
import { useCommandForm } from "@/components/seat/use-command-form";
import { TextField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";

export function InviteByMail() {
  const [addresses, setAddresses] = useState("");
  const submission = useCommandForm(
    "inviteByMail",
    () => ({ addresses }),
    () => setAddresses((typed) => (typed === addresses ? "" : typed)),
    { state: addresses, restore: setAddresses },
  );
  return (
    <Form
      submission={submission}
      layout="inline"
      submit="Send"
      done="They are invited. Nobody is mailed twice in a day."
    >
      <TextField
        label="Invite by mail"
        placeholder="One address, or several"
        inputMode="email"
        autoCapitalize="none"
        required
        value={addresses}
        onChange={(event) => setAddresses(event.target.value)}
      />
    </Form>
  );
}
