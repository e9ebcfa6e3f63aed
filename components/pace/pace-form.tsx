"use client";

import { useEditForm } from "@/components/seat/use-edit-form";
import { CheckField, SelectField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import type { SeatView } from "@/lib/game/seat-view";
import { lengthOfTime, USUAL_HOURS } from "@/lib/pace/wording";

export function PaceForm({ game, graceHours }: { game: SeatView["game"]; graceHours: number }) {
  const [{ turnHours, autoDefault }, setPace, submission] = useEditForm(
    "setPace",
    { turnHours: game.turnHours, autoDefault: game.autoDefault },
    (pace) => pace,
  );
  const choices = [...new Set([...USUAL_HOURS, game.turnHours ?? 48])].sort((a, b) => a - b);
  return (
    <Form submission={submission} layout="compact" submit="Set the pace" done="The pace is set.">
      <SelectField
        label="Time per turn"
        hint="A reminder goes at half time. Any change here restarts every open turn’s clock."
        value={turnHours ?? ""}
        onChange={({ target }) =>
          setPace({ turnHours: target.value ? Number(target.value) : null, autoDefault })
        }
      >
        {choices.map((hours) => (
          <option key={hours} value={hours}>
            {lengthOfTime(hours)}
          </option>
        ))}
        <option value="">No deadlines</option>
      </SelectField>
      {turnHours !== null && (
        <CheckField
          label="Take the safe default when time runs out"
          hint={`Never sooner than ${graceHours} hours after a reminder really went out. Without this, a missed turn waits for you.`}
          checked={autoDefault}
          onChange={({ target }) => setPace({ turnHours, autoDefault: target.checked })}
        />
      )}
    </Form>
  );
}
