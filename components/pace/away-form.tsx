"use client";

import { useState } from "react";
import { SaveForm } from "@/components/seat/save-form";
import { TextField } from "@/components/ui/field";

export function AwayForm() {
  const [day, setDay] = useState("");
  return (
    <SaveForm
      command="goAway"
      // With no zone given, this is midnight where the reader is.
      input={() => ({ until: new Date(`${day}T00:00`).toISOString() })}
      action="Go away"
      done="The table has been told."
      inline
    >
      <TextField
        label="The day you are back"
        type="date"
        max="9999-12-31"
        required
        value={day}
        onChange={({ target }) => setDay(target.value)}
      />
    </SaveForm>
  );
}
