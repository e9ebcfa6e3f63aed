"use client";

import { useEffect, useRef } from "react";
import { Button } from "@/components/ui/button";
import { CheckField, TextField } from "@/components/ui/field";
import { Problem } from "@/components/ui/notice";
import type { DiscordStatus } from "@/lib/notify/discord/status";
import { useFormAction, type FormAction } from "./use-form-action";

export function DiscordForm({
  status,
  action,
}: {
  status: DiscordStatus | null;
  action: FormAction;
}) {
  const { formProps, result, busy } = useFormAction(action);
  const address = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (result?.ok && address.current) address.current.value = "";
  }, [result]);
  const isLive = status !== null && !status.isStopped;
  return (
    <form {...formProps} className="space-y-3">
      <TextField
        ref={address}
        name="url"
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
      />
      <CheckField
        name="carriesStory"
        label="Carry the story’s text too"
        hint="Public posts and outcomes, for all in the channel to read. Ask the table first."
        defaultChecked={status?.carriesStory}
      />
      {result?.ok === false && <Problem>{result.message}</Problem>}
      <div className="flex flex-wrap gap-2">
        <Button type="submit" busy={busy}>
          {isLive ? "Save Discord settings" : "Connect"}
        </Button>
        {status && (
          <Button type="submit" name="disconnect" look="quiet" formNoValidate>
            Disconnect
          </Button>
        )}
      </div>
    </form>
  );
}
