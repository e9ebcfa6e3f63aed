"use client";

import { startTransition, useState, type ReactNode } from "react";
import { MoveFields, MoveForm, MoveWords } from "@/components/offers/move-form";
import { useOfferForm, type OfferFormState } from "@/components/offers/use-offer-form";
import { listIn } from "@/components/offers/values";
import { useSeat } from "@/components/seat/context";
import { Button } from "@/components/ui/button";
import type { Offer } from "@/lib/engine/offer";
import { listOf, phraseText, say, type Phrase } from "@/lib/engine/phrase";
import { Steps } from "./steps";

interface GroupFormProps {
  offer: Offer;
  sceneId?: string;
  /** The label of the button that opens the form. */
  children: ReactNode;
}

/** The GM's call for everyone. When open, it takes the place of the story's box, and its words. */
export function GroupForm({ offer, sceneId, children }: GroupFormProps) {
  const { names } = useSeat();
  // `undefined` until first opened, so that the button takes the focus only after the form closes.
  const [isOpen, setOpen] = useState<boolean>();
  const close = (): void => setOpen(false);
  // As a transition, it closes when the new page is drawn. The old one would offer the call again.
  const onDone = (): void => startTransition(close);
  const form = useOfferForm(offer, { postDraft: "story", sceneId, onDone });
  if (!isOpen) {
    return (
      <Button
        aria-expanded={false}
        autoFocus={isOpen === false}
        className="w-full"
        onClick={() => setOpen(true)}
      >
        {children}
      </Button>
    );
  }
  const asked = ["task", "characters"];
  const rest = offer.fields.map(({ name }) => name).filter((name) => !asked.includes(name));
  return (
    <MoveForm
      form={form}
      button={phraseText(actionOf(form), names)}
      aria-label={phraseText(offer.action, names)}
      tabIndex={-1}
      ref={takeFocus}
      className="outline-none"
    >
      <div className="relative">
        <Button small look="quiet" className="absolute -top-2 right-0" onClick={close}>
          No Challenge
        </Button>
        <MoveWords form={form} placeholder="A line or two is enough" />
      </div>
      <MoveFields form={form} except={rest} />
      <Steps form={form} />
      <MoveFields form={form} except={[...asked, "steps"]} />
    </MoveForm>
  );
}

/** The button doesn't say "everyone" once someone has been left out. */
function actionOf({ offer, values }: OfferFormState): Phrase {
  const picked = listIn(values.characters).map((id) => ({ character: String(id) }));
  const isSome = offer.fields.some(
    (field) => field.name === "characters" && field.kind === "some" && picked.length < field.max,
  );
  return isSome ? say`Challenge ${listOf(picked)}` : offer.action;
}

function takeFocus(form: HTMLFormElement | null): void {
  form?.focus({ preventScroll: true });
}
