"use client";

import { useEditForm } from "@/components/seat/use-edit-form";
import { Labelled } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { MAX_PITCH_PART, type PitchWords } from "@/lib/pitch/words";

const PARTS: { name: keyof PitchWords; label: string; hint?: string }[] = [
  { name: "setting", label: "Setting" },
  { name: "tone", label: "Tone" },
  { name: "expect", label: "What to expect" },
  { name: "pace", label: "Pace", hint: "This follows the time for a turn." },
  { name: "people", label: "Who is in", hint: "This follows the names. Who would you like?" },
];

export function PitchForm({ current }: { current: PitchWords }) {
  const [words, setWords, submission] = useEditForm("setPitch", current, (typed) => typed);
  return (
    <Form submission={submission} look="primary" submit="Save the pitch" done="The pitch is saved.">
      {PARTS.map(({ name, label, hint }) => (
        <Labelled key={name} label={label} hint={hint}>
          <textarea
            dir="auto"
            className="control field-sizing-content"
            rows={name === "setting" ? 6 : 3}
            required={name === "setting"}
            value={words[name]}
            onChange={({ target }) => setWords({ ...words, [name]: target.value })}
          />
          {words[name].length > MAX_PITCH_PART && (
            <span className="text-sm text-alarm">
              {words[name].length} characters. The most is {MAX_PITCH_PART}.
            </span>
          )}
        </Labelled>
      ))}
    </Form>
  );
}
