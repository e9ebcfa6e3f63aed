"use client";

import { useState } from "react";
import { useCommandForm } from "@/components/seat/use-command-form";
import { TextField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";

export function AwayForm() {
  const [day, setDay] = useState("");
  // A date with no time zone is parsed as midnight in the reader's own.
  const submission = useCommandForm(
    "goAway",
    () => ({
      until: new Date(`${day}T00:00`).toISOString(),
    }),
    undefined,
    { state: day, restore: setDay },
  );
  return (
    <Form submission={submission} layout="inline" submit="Go away" done="The table has been told.">
      <TextField
        label="The day you are back"
        type="date"
        max="9999-12-31"
        required
        value={day}
        onChange={({ target }) => setDay(target.value)}
      />
    </Form>
  );
}
