"use client";

import { useId } from "react";
import { MoveFields, MoveForm, MoveWords } from "@/components/offers/move-form";
import { useOfferForm } from "@/components/offers/use-offer-form";
import { isSame, listIn } from "@/components/offers/values";
import { useSeat } from "@/components/seat/context";
import { Group } from "@/components/ui/field";
import { Fold } from "@/components/ui/panel";
import type { Json, Offer, Option } from "@/lib/engine/offer";
import { phraseText } from "@/lib/engine/phrase";
import { ChoiceCard } from "./choice-card";

interface ChoiceFormProps {
  offer: Offer;
  /** The field whose options are drawn as cards. */
  name: string;
  /** The button's words: always the same, or one for each option in turn. */
  button: string | string[];
  /** The options to show at once, as chips under the words. The rest are in a fold. */
  likely?: Json[];
}

/** A decision that is one choice among a few sentences. */
export function ChoiceForm({ offer, name, button, likely }: ChoiceFormProps) {
  const { names } = useSeat();
  const form = useOfferForm(offer);
  const group = useId();
  const field = offer.fields.find((it) => it.name === name);
  if (field?.kind !== "one" && field?.kind !== "some") return null;
  const most = field.kind === "some" ? field.max : 1;
  const picked = field.kind === "some" ? listIn(form.values[name]) : [form.values[name]];
  const isPicked = ({ value }: Option): boolean => picked.some((it) => isSame(it, value));

  function toggle(option: Option): void {
    const others = listIn(form.values[name]).filter((it) => !isSame(it, option.value));
    // With no room left, a new pick pushes the oldest out, so that swapping takes one tap.
    const list = isPicked(option) ? others : [...others, option.value].slice(-most);
    form.choose({ [name]: field?.kind === "some" ? list : option.value });
  }

  const cards = (options: Option[]) => (
    <div className={likely ? "choices chips" : "choices"}>
      {options.map((option) => (
        <ChoiceCard
          key={JSON.stringify(option.value)}
          type={most > 1 ? "checkbox" : "radio"}
          name={group}
          checked={isPicked(option)}
          onChange={() => toggle(option)}
          note={!likely && option.note && phraseText(option.note, names)}
        >
          {phraseText(option.label, names)}
        </ChoiceCard>
      ))}
    </div>
  );
  const rest = field.options.filter(({ value }) => likely && !likely.includes(value));
  const at = field.options.findIndex(isPicked);
  const note = likely && field.options[at]?.note;
  return (
    <MoveForm form={form} button={typeof button === "string" ? button : button[at]}>
      {likely && <MoveWords form={form} placeholder="" />}
      <Group
        label={phraseText(field.label, names)}
        hint={field.hint && phraseText(field.hint, names)}
      >
        {cards(field.options.filter((option) => !rest.includes(option)))}
        {rest.length > 0 && (
          <Fold summary="Something else" open={rest.some(isPicked) || undefined}>
            {cards(rest)}
          </Fold>
        )}
      </Group>
      {note && <p className="text-sm text-soft">{phraseText(note, names)}</p>}
      <MoveFields form={form} except={[name]} />
      {!likely && <MoveWords form={form} />}
    </MoveForm>
  );
}
