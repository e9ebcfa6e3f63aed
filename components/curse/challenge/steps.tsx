import { useState } from "react";
import type { OfferFormState } from "@/components/offers/use-offer-form";
import { isSame, listIn, recordIn, type Values } from "@/components/offers/values";
import { useSeat } from "@/components/seat/context";
import { Button } from "@/components/ui/button";
import { Group } from "@/components/ui/field";
import type { Field, Json } from "@/lib/engine/offer";
import { phraseText, say } from "@/lib/engine/phrase";

/** The Challenges of a line-up, one to a line. */
export function Steps({ form: { offer, values, choose } }: { form: OfferFormState }) {
  const { names } = useSeat();
  const [wantsTasks, setWantsTasks] = useState(false);
  const [lastRated, setLastRated] = useState<number>();
  const field = offer.fields.find(({ name }) => name === "steps");
  if (field?.kind !== "rows") return null;
  const steps = listIn(values.steps).map(recordIn);
  const showsTasks = wantsTasks || steps.some(({ task }) => task);
  const change = (at: number, changed: Values): void =>
    choose({ steps: steps.with(at, { ...steps[at], ...changed }) });
  return (
    <Group
      label={phraseText(field.label, names)}
      hint={field.hint && phraseText(field.hint, names)}
    >
      <ol className="space-y-2">
        {steps.map((step, at) => (
          <li
            key={at}
            className="grid grid-cols-[1rem_3fr_2fr_2.75rem] items-center gap-x-2 gap-y-1"
          >
            <span aria-hidden className="font-book text-soft">
              {at + 1}
            </span>
            {field.fields.map((part) => (
              <Pick
                key={part.name}
                field={part}
                nth={at + 1}
                value={step[part.name]}
                onPick={(value) => {
                  change(at, { [part.name]: value });
                  if (part.name === "difficulty") setLastRated(at);
                }}
              />
            ))}
            {steps.length > field.min && (
              <Button
                look="quiet"
                aria-label={`Remove Challenge ${at + 1}`}
                className="px-0!"
                onClick={() => choose({ steps: steps.toSpliced(at, 1) })}
              >
                ✕
              </Button>
            )}
            {showsTasks && (
              <input
                className="control col-span-3 col-start-2"
                aria-label={`Task ${at + 1}`}
                placeholder={String(values.task) || "Its own task"}
                value={String(step.task)}
                onChange={({ target }) => change(at, { task: target.value })}
              />
            )}
          </li>
        ))}
      </ol>
      <Benchmark
        fields={field.fields}
        step={lastRated === undefined ? undefined : steps[lastRated]}
      />
      <div className="mt-2 flex flex-wrap gap-2 empty:hidden">
        {steps.length < field.max && (
          <Button small onClick={() => choose({ steps: [...steps, {}] })}>
            {field.add}
          </Button>
        )}
        {steps.length > 1 && !showsTasks && (
          <Button small look="quiet" onClick={() => setWantsTasks(true)}>
            Give each its own task
          </Button>
        )}
      </div>
    </Group>
  );
}

/** The scale of difficulties, and then what the one that was chosen last is like. */
function Benchmark({ fields, step }: { fields: Field[]; step?: Values }) {
  const { names } = useSeat();
  const field = fields.find(({ name }) => name === "difficulty");
  if (field?.kind !== "one") return null;
  const chosen = field.options.find(({ value }) => isSame(value, step?.difficulty));
  const words = chosen ? say`${chosen.label}: ${chosen.about ?? chosen.note ?? []}` : field.hint;
  return (
    <p aria-live="polite" className="mt-2 font-book text-sm text-soft italic">
      {phraseText(words ?? [], names)}
    </p>
  );
}

interface PickProps {
  field: Field;
  nth: number;
  value: Json | undefined;
  onPick(value: Json): void;
}

function Pick({ field, nth, value, onPick }: PickProps) {
  const { names } = useSeat();
  if (field.kind !== "one") return null;
  const { options } = field;
  return (
    <select
      className="control min-w-0"
      aria-label={`${phraseText(field.label, names)} ${nth}`}
      value={options.findIndex((option) => isSame(option.value, value))}
      onChange={({ target }) => onPick(options[Number(target.value)]?.value ?? null)}
    >
      {options.map(({ label }, at) => (
        <option key={at} value={at}>
          {phraseText(label, names)}
        </option>
      ))}
    </select>
  );
}
