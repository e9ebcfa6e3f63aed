"use client";

import { useState } from "react";
import { Refusal } from "@/components/seat/refusal";
import { useCommand } from "@/components/seat/use-command";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";
import { MAX_LABEL } from "@/lib/engine/sizes";

export function ObjectionForm({ claimId }: { claimId: string }) {
  const { send, busy, refusal } = useCommand("objectToClaim");
  const [objection, setObjection] = useState<string | null>(null);
  if (objection === null) {
    return (
      <Button small look="quiet" onClick={() => setObjection("That never came up.")}>
        Object
      </Button>
    );
  }
  return (
    <form
      className="w-full space-y-2"
      onSubmit={(event) => {
        event.preventDefault();
        send({ claimId, objection });
      }}
    >
      <TextField
        label="Your objection"
        autoFocus
        required
        maxLength={MAX_LABEL}
        value={objection}
        onChange={(event) => setObjection(event.target.value)}
      />
      <Refusal of={refusal} />
      <div className="flex gap-2">
        <Button type="submit" small busy={busy}>
          Object
        </Button>
        <Button small look="quiet" onClick={() => setObjection(null)}>
          Close
        </Button>
      </div>
    </form>
  );
}
