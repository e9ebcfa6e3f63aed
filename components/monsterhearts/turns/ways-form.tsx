"use client";

import { useId, useState } from "react";
import { MoveForm, MoveWords } from "@/components/offers/move-form";
import { useOfferForm } from "@/components/offers/use-offer-form";
import { useSeat } from "@/components/seat/context";
import { Group } from "@/components/ui/field";
import type { Offer } from "@/lib/engine/offer";
import { phraseText } from "@/lib/engine/phrase";
import { ChoiceCard } from "./choice-card";

interface Way {
  offer: Offer;
  note?: string;
}

/** A turn that several offers answer: a card for each, one box for words, and one button. */
export function WaysForm({ label, ways }: { label: string; ways: [Way, ...Way[]] }) {
  const { names } = useSeat();
  const group = useId();
  const [subject, setSubject] = useState<string>();
  const picked = ways.find(({ offer }) => offer.subject === subject) ?? ways[0];
  return (
    <>
      <Group label={label}>
        <div className="choices">
          {ways.map(({ offer, note }) => (
            <ChoiceCard
              key={offer.subject}
              name={group}
              checked={offer === picked.offer}
              onChange={() => setSubject(offer.subject)}
              note={note}
            >
              {phraseText(offer.action, names)}
            </ChoiceCard>
          ))}
        </div>
      </Group>
      {ways.map(({ offer }) => (
        <WayForm
          key={offer.subject}
          offer={offer}
          isPicked={offer === picked.offer}
          isWarned={subject !== undefined}
        />
      ))}
    </>
  );
}

/** Touching a way's card is the first of the two taps that its warning asks for. */
function WayForm(props: { offer: Offer; isPicked: boolean; isWarned: boolean }) {
  const form = useOfferForm(props.offer, { isWarned: props.isWarned });
  return (
    props.isPicked && (
      <MoveForm form={form}>
        <MoveWords form={form} />
      </MoveForm>
    )
  );
}
