"use client";

import type { FormEvent } from "react";
import { Refusal } from "@/components/seat/refusal";
import { useCommand } from "@/components/seat/use-command";
import { Button } from "@/components/ui/button";
import { ProseField } from "./prose-field";

export function TalkComposer({ channel, label }: { channel: "talk" | "huddle"; label: string }) {
  const { send, busy, refusal } = useCommand("writeTalk");

  function submit(event: FormEvent): void {
    event.preventDefault();
    send((take) => ({ channel, body: take(channel) }));
  }

  return (
    <form onSubmit={submit} aria-label={label} className="space-y-3">
      <ProseField
        id={`write-${channel}`}
        label={label}
        draft={channel}
        tools="always"
        isPrivate={channel === "huddle"}
        required
      />
      <Refusal of={refusal} />
      <p className="text-right">
        <Button type="submit" look="primary" busy={busy} className="min-w-24">
          Send
        </Button>
      </p>
    </form>
  );
}
