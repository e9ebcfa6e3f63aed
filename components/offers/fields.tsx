import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Fold } from "@/components/ui/panel";
import { Say } from "@/components/ui/say";
import type { Field, Json } from "@/lib/engine/offer";
import type { Names } from "@/lib/engine/phrase";
import type { InputProps } from "./inputs";
import { MatchInput, OneInput, SomeInput } from "./option-inputs";
import { FlagInput, LabelInput, LabelsInput, NumberInput, PointsInput } from "./plain-inputs";
import { ProseInput } from "./prose-input";
import { listIn, recordIn, visibleFields, type Values } from "./values";

interface FieldsProps {
  fields: Field[];
  /** The fields that the caller draws itself. */
  except?: string[];
  values: Values;
  names: Names;
  /** The prefix of its prose fields' draft names. */
  draft: string;
  /** The offer's example move, which has the values that no field asks for. */
  example?: Values;
  onChange: (name: string, value: Json) => void;
}

/** The controls for a ruleset's fields. It knows their kinds, and nothing of what they mean. */
export function Fields(props: FieldsProps) {
  const { fields, except, values, names, draft, example = {}, onChange } = props;
  const shown = visibleFields(fields, values).filter(({ name }) => !except?.includes(name));
  const folded = shown.filter((field) => field.folded);
  function control(field: Field): ReactNode {
    const caption = {
      label: <Say phrase={field.label} names={names} />,
      hint: field.hint && <Say phrase={field.hint} names={names} />,
    };
    return field.kind === "prose" ? (
      <ProseInput key={field.name} {...{ field, caption, draft, values, example }} />
    ) : (
      <Control
        key={field.name}
        field={field}
        caption={caption}
        names={names}
        draft={`${draft}/${field.name}`}
        value={values[field.name]}
        onChange={(value) => onChange(field.name, value)}
      />
    );
  }
  return (
    <>
      {shown.filter((field) => !field.folded).map(control)}
      {folded.length > 0 && <Fold summary="More choices">{folded.map(control)}</Fold>}
    </>
  );
}

function Control({
  field,
  draft,
  ...props
}: InputProps<Exclude<Field["kind"], "prose">> & { draft: string }) {
  switch (field.kind) {
    case "one":
      return <OneInput field={field} {...props} />;
    case "some":
      return <SomeInput field={field} {...props} />;
    case "match":
      return <MatchInput field={field} {...props} />;
    case "points":
      return <PointsInput field={field} {...props} />;
    case "number":
      return <NumberInput field={field} {...props} />;
    case "flag":
      return <FlagInput field={field} {...props} />;
    case "label":
      return <LabelInput field={field} {...props} />;
    case "labels":
      return <LabelsInput field={field} {...props} />;
    case "rows":
      return <RowsInput field={field} draft={draft} {...props} />;
  }
}

function RowsInput({
  field,
  names,
  draft,
  value,
  onChange,
}: InputProps<"rows"> & { draft: string }) {
  const rows = listIn(value).map(recordIn);
  return (
    <div className="space-y-3">
      {rows.map((row, at) => (
        <div key={at} className="space-y-4 border-l-2 border-line pl-3">
          <Fields
            fields={field.fields}
            values={row}
            names={names}
            draft={`${draft}/${at}`}
            onChange={(name, answer) => onChange(rows.with(at, { ...row, [name]: answer }))}
          />
        </div>
      ))}
      <div className="flex flex-wrap gap-2">
        {rows.length < field.max && (
          <Button small onClick={() => onChange([...rows, {}])}>
            {field.add}
          </Button>
        )}
        {/* Only the last row can be removed, because each row's drafts are named by its index. */}
        {rows.length > field.min && (
          <Button small look="quiet" onClick={() => onChange(rows.slice(0, -1))}>
            Remove the last
          </Button>
        )}
      </div>
    </div>
  );
}
