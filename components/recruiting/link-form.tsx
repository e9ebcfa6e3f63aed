"use client";

import { useEditForm } from "@/components/seat/use-edit-form";
import { Labelled } from "@/components/ui/field";
import { Form } from "@/components/ui/form";

interface LinkFormProps {
  seatId?: string;
  /** Absent until the link is made. */
  contentNotes?: string;
}

export function LinkForm({ seatId, contentNotes }: LinkFormProps) {
  const [typed, setTyped, submission] = useEditForm("recruit", contentNotes ?? "", (notes) => ({
    seatId,
    contentNotes: notes,
  }));
  const isNew = contentNotes === undefined;
  return (
    <Form
      submission={submission}
      look={isNew ? "primary" : undefined}
      submit={isNew ? "Make a recruiting link" : "Save the notes"}
      done="Saved."
    >
      <Labelled
        label="Content notes"
        hint="What should a stranger know first? Your table’s own lines and veils stay private."
      >
        <textarea
          dir="auto"
          rows={3}
          className="control field-sizing-content min-h-20"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </Labelled>
    </Form>
  );
}
