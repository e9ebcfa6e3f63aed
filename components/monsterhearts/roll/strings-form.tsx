"use client";

import { useId, type CSSProperties, type ReactNode } from "react";
import { MoveForm, MoveWords } from "@/components/offers/move-form";
import { useOfferForm } from "@/components/offers/use-offer-form";
import type { Offer } from "@/lib/engine/offer";
import { count, type Piece } from "@/lib/engine/phrase";
import { BAND_NAME, type Band } from "@/lib/rulesets/monsterhearts/rulebook/numbers";
import type { Sum } from "@/lib/rulesets/monsterhearts/view";
import { DiceTray } from "./dice-tray";

interface StringsFormProps {
  offer: Offer;
  roll: string;
  pieces: Piece[];
  /** The sum after spending none, one, two and so on. */
  spends: Sum[];
  results: Partial<Record<Band, string>>;
  heading: ReactNode;
  /** Whose Strings these are, and what each one does. */
  legend: string;
  /** Set under the roll. */
  children: ReactNode;
}

/** The roll itself, with a knot to touch for each String. The total and the band follow. */
export function StringsForm(props: StringsFormProps) {
  const { offer, roll, pieces, spends, results, heading, legend, children } = props;
  const form = useOfferForm(offer);
  const name = useId();
  const spent = Number(form.values.strings);
  const sum = spends[spent];
  if (!sum) return null;
  const isMoved = sum.band !== spends[0]?.band;
  const spend = `Spend ${count(spent, "String")}${isMoved ? ` for ${BAND_NAME[sum.band]}` : ""}`;
  // Room is kept for every modifier and result, so that the knots stay still under a finger.
  const rows = Math.max(...spends.map((it) => it.modifiers.length + Number(it.isCapped)));
  return (
    <MoveForm form={form} button={spent === 0 ? "Let it stand" : spend}>
      <div className="roll-card" style={{ "--rows": rows } as CSSProperties}>
        {heading}
        <DiceTray roll={roll} pieces={pieces} sum={sum} />
        <div className="grid items-center *:col-start-1 *:row-start-1">
          {Object.entries(results).map(([band, says]) => (
            <p key={band} className={band === sum.band ? "result" : "result invisible"}>
              {says}
            </p>
          ))}
        </div>
        <fieldset className="knots">
          <legend>{legend}</legend>
          <div>
            {spends.map(({ total, band }, at) => (
              <label key={at} data-spent={(at > 0 && at <= spent) || undefined}>
                <input
                  type="radio"
                  name={name}
                  aria-label={`${at === 0 ? "None" : count(at, "String")}: ${total}, ${BAND_NAME[band]}`}
                  checked={at === spent}
                  onChange={() => form.choose({ strings: at })}
                />
                <b aria-hidden>{at === 0 ? "None" : at}</b>
                {at > 0 && band !== spends[at - 1]?.band && <small aria-hidden>{band}</small>}
              </label>
            ))}
          </div>
        </fieldset>
      </div>
      {children}
      <MoveWords form={form} />
    </MoveForm>
  );
}
