"use client";

import type { FormEvent, ReactNode } from "react";
import { Fields } from "@/components/offers/fields";
import { useStoredValues } from "@/components/offers/use-stored-values";
import { collectAnswers, draftName, resolveValues } from "@/components/offers/values";
import { useSeat } from "@/components/seat/context";
import { Refusal } from "@/components/seat/refusal";
import { useCommand } from "@/components/seat/use-command";
import { Button } from "@/components/ui/button";
import type { Field, Offer } from "@/lib/engine/offer";
import type { ReadyMade } from "@/lib/engine/starter";

interface TakeFormProps {
  name: string;
  move: ReadyMade["move"];
  /** The offer that makes them. */
  offer: Offer;
  /** Their history and sheet, which the fields replace while they are being changed. */
  children: ReactNode;
}

/** Takes one ready-made character: as they are, or through the usual form, filled in. */
export function TakeForm({ name, move, offer, children }: TakeFormProps) {
  const { names } = useSeat();
  const { send, busy, refusal } = useCommand("takeReadyMade");
  const [chosen, setChosen] = useStoredValues({ ...offer, subject: name });
  // Stored with the answers, so that a reload comes back to the changed character.
  const isChanging = chosen.isChanging === true;
  const draft = `${draftName(offer)}/${encodeURIComponent(name)}`;
  const fields = offer.fields.map((field): Field => {
    if (field.kind !== "prose") return field;
    const texts = { [move.type]: String(move[field.name] ?? "") };
    return { ...field, present: { field: "type", texts } };
  });
  const values = { ...resolveValues(fields, { ...move, ...chosen }, move), type: move.type };

  function submit(event: FormEvent): void {
    event.preventDefault();
    send(
      (take) => {
        // Prose that has not been touched has no draft, and stays as it was written.
        const answers = isChanging ? collectAnswers(fields, values, draft, take) : {};
        const isWritten = ([key, answer]: [string, unknown]): boolean =>
          answer !== "" || !fields.some((it) => it.name === key && it.kind === "prose");
        return { name, changes: Object.fromEntries(Object.entries(answers).filter(isWritten)) };
      },
      () => setChosen({}),
    );
  }

  return (
    <form aria-label={name} onSubmit={submit} className="space-y-3">
      {isChanging ? (
        <Fields
          {...{ fields, values, names, draft }}
          onChange={(field, value) => setChosen({ ...chosen, [field]: value })}
        />
      ) : (
        children
      )}
      <Refusal of={refusal} />
      <div className="flex flex-wrap gap-2">
        <Button type="submit" look="primary" busy={busy} className="grow">
          {isChanging ? "Play this character" : `Play ${name}`}
        </Button>
        <Button
          look="quiet"
          aria-expanded={isChanging}
          onClick={() => setChosen({ ...chosen, isChanging: !isChanging })}
        >
          {isChanging ? "As written" : "Change"}
        </Button>
      </div>
    </form>
  );
}
