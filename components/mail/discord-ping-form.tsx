"use client";

import { useEditForm } from "@/components/seat/use-edit-form";
import { TextField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";

export function DiscordPingForm({ saved }: { saved: string }) {
  const [discordId, setDiscordId, submission] = useEditForm(
    "setDiscordPing",
    saved,
    (discordId) => ({
      discordId,
    }),
  );
  const done = saved ? "You will be pinged for your turns." : "You won’t be pinged.";
  return (
    <Form submission={submission} layout="compact" submit="Save ping" done={done}>
      <TextField
        label="Ping me when it’s my turn"
        hint="Paste your user ID. In Discord: turn on Developer Mode under Settings, Advanced, then tap your name and Copy User ID. Empty it to stop."
        inputMode="numeric"
        value={discordId}
        onChange={(event) => setDiscordId(event.target.value)}
      />
    </Form>
  );
}
