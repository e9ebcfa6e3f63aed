"use client";

import { useId, useRef, type ReactNode } from "react";
import { MoveForm, OtherFields } from "@/components/offers/move-form";
import { useOfferForm, type OfferFormState } from "@/components/offers/use-offer-form";
import { listIn } from "@/components/offers/values";
import { useSeat } from "@/components/seat/context";
import { Say } from "@/components/ui/say";
import type { Offer } from "@/lib/engine/offer";
import { phraseText } from "@/lib/engine/phrase";
import { percent } from "@/lib/rulesets/curse/removal/chances";
import type { RemovalStepView, SuitView } from "@/lib/rulesets/curse/view";
import { Board } from "./board";
import type { BoardData } from "./board-data";
import { Choice, optionsOf, ScopeChips, Words } from "./controls";
import { LaidCards } from "./laid-cards";

type Risk = Extract<RemovalStepView, { name: "suits" }>["likelyRisk"];

interface LayFormProps {
  offer: Offer;
  board: BoardData;
  suits: SuitView[];
  /** The prompt of a declaration, whose words come first. */
  asks?: string;
  risk: Risk;
  /** The other side's row, above the viewer's cards. */
  facing: ReactNode;
  /** Under the viewer's cards. */
  children: ReactNode;
}

/** Lays a card for each suit: a player's declaration or offer, or the GM's sealed cards. */
export function LayForm({ offer, board, suits, asks, risk, facing, children }: LayFormProps) {
  const form = useOfferForm(offer);
  const drawn = ["stance", "scopes", "plan", ...suits.map(({ attribute }) => attribute)];
  return (
    <MoveForm form={form}>
      {asks && <Words form={form} prompt={asks} />}
      <Stance form={form} />
      <Board board={board}>
        {facing}
        <LaidCards form={form} suits={suits} />
        {children}
      </Board>
      <ScopeChips form={form} lesson={scopeLesson(listIn(form.values.scopes).length, risk)} />
      {!asks && <Words form={form} />}
      <div>
        <Plan form={form} />
        <OtherFields form={form} except={drawn} />
      </div>
    </MoveForm>
  );
}

function scopeLesson(claimed: number, risk: Risk): string {
  const [none, one] = [risk.none, risk.one].map(percent);
  if (claimed === 0) return `About ${none} to leave. A Scope that helps makes it ${one}`;
  if (claimed === 1) return `Leaving: about ${one} with a Scope, ${none} without`;
  return `You draw ${claimed + 1} cards, if the GM agrees to these Scopes`;
}

function Stance({ form: { offer, values, choose } }: { form: OfferFormState }) {
  const { names } = useSeat();
  const name = useId();
  const stances = optionsOf(offer, "stance");
  const note = stances.find(({ value }) => value === values.stance)?.note;
  if (!note) return null;
  return (
    <div role="radiogroup" aria-label="Your stance" aria-describedby={name}>
      <div className="flex gap-2">
        {stances.map(({ value, label }) => (
          <Choice
            key={String(value)}
            look="chip"
            className="grow basis-0 px-2!"
            name={name}
            checked={values.stance === value}
            onChange={() => choose({ stance: value })}
          >
            <Say phrase={label} names={names} />
          </Choice>
        ))}
      </div>
      <p id={name} className="mt-1 text-sm leading-snug text-soft">
        <Say phrase={note} names={names} />. This Challenge only.
      </p>
    </div>
  );
}

function Plan({ form: { offer, values, choose } }: { form: OfferFormState }) {
  const { names } = useSeat();
  const plans = optionsOf(offer, "plan");
  const note = plans.find(({ value }) => value === values.plan)?.note;
  const row = useRef<HTMLLabelElement>(null);
  const asking = plans.find(({ value }) => value === "none");
  if (plans.length === 0) return null;
  function askAtEachStep(): void {
    choose({ plan: "none" });
    // The button goes with the plan's note, and would take the focus with it.
    row.current?.focus();
  }
  return (
    <>
      <label ref={row} tabIndex={-1} className="flex items-center justify-between gap-2">
        <span className="shrink-0 text-sm text-soft">Later steps</span>
        <select
          className="control w-auto min-w-0 border-transparent bg-ground pl-1 text-right"
          value={String(values.plan)}
          onChange={({ target }) => choose({ plan: target.value })}
        >
          {plans.map(({ value, label }) => (
            <option key={String(value)} value={String(value)}>
              {phraseText(label, names)}
            </option>
          ))}
        </select>
      </label>
      {note && (
        <p className="text-sm leading-snug text-soft">
          <Say phrase={note} names={names} />.{" "}
          <button type="button" className="link py-1" onClick={askAtEachStep}>
            <Say phrase={asking?.label ?? []} names={names} />
          </button>
        </p>
      )}
    </>
  );
}
