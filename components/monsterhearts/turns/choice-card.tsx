import type { ComponentProps, ReactNode } from "react";
import { Tile } from "@/components/ui/field";

/** One answer as a sentence of story, over what it does in the rules. */
export function ChoiceCard(props: ComponentProps<"input"> & { note?: ReactNode }) {
  const { note, children, ...input } = props;
  return (
    <Tile {...input}>
      <span>
        {children} {note && <small>{note}</small>}
      </span>
    </Tile>
  );
}
