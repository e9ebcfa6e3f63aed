"use client";

import { Labelled, TextField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { useFormAction } from "@/components/ui/use-form-action";
import { applyToPlay } from "./actions";

export function ApplicationForm({
  token,
  name,
  gmTitle,
}: {
  token: string;
  name: string;
  gmTitle: string;
}) {
  const submission = useFormAction(applyToPlay);
  return (
    <Form submission={submission} look="primary" submit="Ask for a seat">
      <input type="hidden" name="token" value={token} />
      <TextField name="name" label="Your name at the table" required defaultValue={name} />
      <Labelled
        label="A few lines about you"
        hint={`What draws you to this story, and how often can you post? Only the ${gmTitle} reads this, and doesn’t see your address.`}
      >
        <textarea
          name="application"
          dir="auto"
          rows={4}
          required
          className="control field-sizing-content min-h-24"
          defaultValue={submission.typed}
        />
      </Labelled>
    </Form>
  );
}
