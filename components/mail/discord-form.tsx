"use client";

import { useState } from "react";
import { CommandButton } from "@/components/seat/command-button";
import { useEditForm } from "@/components/seat/use-edit-form";
import { Button } from "@/components/ui/button";
import { CheckField, TextField } from "@/components/ui/field";
import type { DiscordStatus } from "@/lib/mail/discord/status";

export function DiscordForm({ status }: { status: DiscordStatus | null }) {
  const [url, setUrl] = useState("");
  const [carriesStory, setCarriesStory, { formProps, busy, problem }] = useEditForm(
    "connectDiscord",
    status?.carriesStory ?? null,
    (carriesStory) => ({ url, carriesStory: carriesStory ?? false }),
    () => setUrl(""),
  );
  const isLive = status !== null && !status.isStopped;
  return (
    <form {...formProps} className="space-y-3">
      {/* No `name`, so that submitting before JavaScript loads can't put the secret in the URL. */}
      <TextField
        label="Webhook address"
        hint={
          isLive
            ? "It is a secret, so it is never shown again. Leave this empty to keep it."
            : "In Discord: Edit Channel, Integrations, Webhooks, Copy Webhook URL."
        }
        inputMode="url"
        autoCapitalize="none"
        spellCheck={false}
        required={!isLive}
        value={url}
        onChange={(event) => setUrl(event.target.value)}
      />
      <CheckField
        label="Carry the story’s text too"
        hint="Public posts and outcomes, for all in the channel to read. Ask the table first."
        checked={carriesStory ?? false}
        onChange={({ target }) => setCarriesStory(target.checked)}
      />
      {problem}
      <div className="flex flex-wrap gap-2">
        <Button type="submit" busy={busy}>
          {isLive ? "Save Discord settings" : "Connect"}
        </Button>
        {status && (
          <CommandButton command="disconnectDiscord" input={{}} look="quiet">
            Disconnect
          </CommandButton>
        )}
      </div>
    </form>
  );
}
