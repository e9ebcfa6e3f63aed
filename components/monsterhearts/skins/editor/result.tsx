import type { Choice } from "@/lib/rulesets/monsterhearts/skins/schema";
import { part, type Binding } from "./binding";
import { Checkbox, range, Select, TextArea } from "./controls";
import { Effects } from "./effects";
import { BLANK_OUTCOME, type ResultForm } from "./form";
import { Fieldset, List } from "./list";

export const NAMES_HINT =
  "As the story will tell it: {you} and {them} become the characters’ names.";

function ChoiceFields({ binding }: { binding: Binding<Choice> }) {
  return (
    <>
      <div className="grid grid-cols-2 gap-3">
        <Select
          binding={part(binding, "by")}
          label="Who picks"
          options={["you", "them"]}
          name={(who) => (who === "you" ? "You" : "They")}
        />
        <Select binding={part(binding, "pick")} label="How many" options={range(1, 3)} />
      </div>
      <p className="text-sm text-soft">
        Put the mildest first: it is picked for someone who is away.
      </p>
      <List
        binding={part(binding, "options")}
        noun="option"
        blank={BLANK_OUTCOME}
        least={2}
        most={5}
        hasWords={({ text }) => text !== ""}
      >
        {(option, at, remove) => (
          <Fieldset title={`Option ${at + 1}`}>
            <TextArea binding={part(option, "text")} label="What it says" names />
            <Effects binding={part(option, "effects")} />
            {remove}
          </Fieldset>
        )}
      </List>
    </>
  );
}

export function ResultFields({ binding, title }: { binding: Binding<ResultForm>; title: string }) {
  return (
    <Fieldset title={title}>
      <TextArea
        binding={part(binding, "text")}
        label="What happens"
        hint={`${NAMES_HINT} With an effect or options, it can stay empty.`}
        placeholder="{them} can’t look away from {you}."
        names
      />
      <Effects binding={part(binding, "effects")} />
      <Checkbox binding={part(binding, "hasChoice")} label="Someone picks from a list of options" />
      {binding.value.hasChoice && <ChoiceFields binding={part(binding, "choice")} />}
    </Fieldset>
  );
}
