import type { ReactNode } from "react";
import type { Field, Json } from "@/lib/engine/offer";
import type { Names } from "@/lib/engine/phrase";

/** What the control for each kind of field is given. */
export interface InputProps<Kind extends Field["kind"]> {
  field: Extract<Field, { kind: Kind }>;
  caption: { label: ReactNode; hint?: ReactNode };
  names: Names;
  value: Json | undefined;
  onChange: (value: Json) => void;
}
