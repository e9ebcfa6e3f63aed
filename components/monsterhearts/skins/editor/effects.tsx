import { SelectField } from "@/components/ui/field";
import type { Effect } from "@/lib/rulesets/monsterhearts/skins/schema";
import { narrowed, part, type Binding } from "./binding";
import { Checkbox, GroupProblem, optional, range, Select, TextInput } from "./controls";
import { changedTo, EFFECT_MENU, menuName } from "./effect-menu";
import { List } from "./list";

function Details({ binding }: { binding: Binding<Effect> }) {
  const effect = binding.value;
  switch (effect.do) {
    case "condition":
      return (
        <TextInput
          binding={optional(part(narrowed(binding, effect), "name"))}
          label="Which Condition"
          hint="Leave it empty to have it named in play."
        />
      );
    case "forward":
      return (
        <>
          <TextInput
            binding={optional(part(narrowed(binding, effect), "purpose"))}
            label="A Forward to…"
            hint="Leave it empty for any roll."
            placeholder="protect them"
          />
          <Checkbox
            binding={part(narrowed(binding, effect), "scene")}
            label="It ends with the scene"
          />
        </>
      );
    case "harm":
    case "heal":
      return (
        <>
          <Select
            binding={part(narrowed(binding, effect), "amount")}
            label="How much"
            options={range(1, 3)}
          />
          {effect.do === "harm" && (
            <Checkbox
              binding={part(narrowed(binding, effect), "optional")}
              label="Whoever deals it may hold back"
            />
          )}
        </>
      );
    case "hold-steady":
      return (
        <Checkbox
          binding={part(narrowed(binding, effect), "hitBack")}
          label="Only before hitting back, and not in mid-roll"
        />
      );
    default:
      return null;
  }
}

export function Effects({ binding }: { binding: Binding<Effect[]> }) {
  return (
    <List binding={binding} noun="effect" blank={{ do: "gain-string", who: "you" }} most={4}>
      {(item, at, remove) => (
        <div className="space-y-2">
          <div className="relative">
            <SelectField
              label={`Effect ${at + 1}`}
              value={menuName(item.value)}
              onChange={({ target }) => item.set(changedTo(target.value, item.value))}
            >
              {Object.entries(EFFECT_MENU).map(([heading, effects]) => (
                <optgroup key={heading} label={heading}>
                  {Object.keys(effects).map((name) => (
                    <option key={name}>{name}</option>
                  ))}
                </optgroup>
              ))}
            </SelectField>
            {/* Remove is beside the label, because the effects' names need the whole width of a phone. */}
            <div className="absolute -top-3 right-0">{remove}</div>
          </div>
          <GroupProblem binding={item} />
          <Details binding={item} />
        </div>
      )}
    </List>
  );
}
