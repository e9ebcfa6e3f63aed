"use client";

import { useState, type FormEvent } from "react";
import { Refusal } from "@/components/seat/refusal";
import { useCommand } from "@/components/seat/use-command";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";
import { MAX_LABEL } from "@/lib/engine/sizes";

/** The text is never saved as a draft, because a draft would record who wrote it. */
export function BoundaryForm() {
  const { send, busy, refusal } = useCommand("addBoundary");
  const [topic, setTopic] = useState("");
  const [sent, setSent] = useState<"line" | "veil" | null>(null);
  const [isDone, setDone] = useState(false);

  function submit(event: FormEvent): void {
    event.preventDefault();
    const { submitter } = event.nativeEvent as SubmitEvent;
    const kind = submitter?.getAttribute("value") === "veil" ? "veil" : "line";
    setSent(kind);
    setDone(false);
    send({ kind, topic }, () => {
      setTopic((typed) => (typed === topic ? "" : typed));
      setDone(true);
    });
  }

  return (
    <form onSubmit={submit} aria-label="Add a line or a veil" className="space-y-2">
      <TextField
        label="Something to keep out"
        placeholder="Harm to children, drowning, spiders…"
        required
        maxLength={MAX_LABEL}
        value={topic}
        onChange={({ target }) => setTopic(target.value)}
      />
      <Refusal of={refusal} />
      <div className="grid grid-cols-2 gap-2">
        {(["line", "veil"] as const).map((kind) => (
          <Button key={kind} type="submit" value={kind} busy={busy && sent === kind}>
            Add as a {kind}
          </Button>
        ))}
      </div>
      <p role="status" className="text-sm text-soft empty:sr-only">
        {isDone && "It is on the list, with no name on it."}
      </p>
    </form>
  );
}
