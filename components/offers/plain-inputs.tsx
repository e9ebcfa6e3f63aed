import { useId } from "react";
import { Button } from "@/components/ui/button";
import { CheckField, Group, TextField, Tile } from "@/components/ui/field";
import type { InputProps } from "./inputs";
import { listIn, recordIn } from "./values";

export function FlagInput({ caption, value, onChange }: InputProps<"flag">) {
  return (
    <CheckField
      {...caption}
      checked={value === true}
      onChange={(e) => onChange(e.target.checked)}
    />
  );
}

export function NumberInput({ field, caption, value, onChange }: InputProps<"number">) {
  return (
    <TextField
      {...caption}
      type="number"
      required
      min={field.min}
      max={field.max}
      value={String(value)}
      onChange={({ target }) => onChange(target.value === "" ? "" : target.valueAsNumber)}
    />
  );
}

export function LabelInput({ field, caption, value, onChange }: InputProps<"label">) {
  return (
    <TextField
      {...caption}
      required={!field.optional}
      placeholder={field.placeholder}
      value={String(value)}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}

export function LabelsInput({ field, caption, value, onChange }: InputProps<"labels">) {
  const lines = listIn(value).map(String);
  return (
    <Group {...caption}>
      <div className="space-y-2">
        {lines.map((line, at) => (
          <input
            key={at}
            className="control"
            aria-label={`Line ${at + 1}`}
            required={at < field.min}
            placeholder={at === 0 ? field.placeholder : undefined}
            value={line}
            onChange={(event) => onChange(lines.with(at, event.target.value))}
          />
        ))}
        {lines.length < field.max && (
          <Button small onClick={() => onChange([...lines, ""])}>
            Add another
          </Button>
        )}
      </div>
    </Group>
  );
}

export function PointsInput({ field, caption, value, onChange }: InputProps<"points">) {
  const id = useId();
  const points = recordIn(value);
  const steps = Array.from({ length: field.max - field.min + 1 }, (_, at) => field.min + at);
  const left = field.parts.reduce((rest, { name }) => rest - Number(points[name]), field.total);
  return (
    <Group {...caption}>
      <div className="space-y-2">
        {field.parts.map(({ name, label, hint }) => (
          <div key={name} role="radiogroup" aria-label={label}>
            <p>
              {label} {hint && <span className="text-sm text-soft">{hint}</span>}
            </p>
            <div className="mt-1 flex gap-1.5">
              {steps.map((step) => (
                <Tile
                  key={step}
                  name={`${id}${name}`}
                  className="grow"
                  checked={points[name] === step}
                  onChange={() => onChange({ ...points, [name]: step })}
                >
                  {step}
                </Tile>
              ))}
            </div>
          </div>
        ))}
        <p aria-live="polite" className={left === 0 ? "text-soft" : "font-semibold text-alarm"}>
          {left === 0 && `All ${field.total} points are placed.`}
          {left > 0 && `${left} more to place.`}
          {left < 0 && `${-left} too many.`}
        </p>
      </div>
    </Group>
  );
}
