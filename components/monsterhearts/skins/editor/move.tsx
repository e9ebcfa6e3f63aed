import { useId } from "react";
import { Group, Tile } from "@/components/ui/field";
import { Note } from "@/components/ui/notice";
import { BASIC_MOVES } from "@/lib/rulesets/monsterhearts/rulebook/basic-moves";
import { keysOf } from "@/lib/rulesets/monsterhearts/rulebook/mc-lists";
import { BASIC_MOVE_IDS } from "@/lib/rulesets/monsterhearts/skins/basic-move-ids";
import type { Perk } from "@/lib/rulesets/monsterhearts/skins/schema";
import { signed, STATS } from "@/lib/rulesets/monsterhearts/skins/stats";
import { TARGET_NAME, WHEN_NAME } from "../../common/skin-labels";
import { narrowed, part, type Binding } from "./binding";
import { Checkbox, GroupProblem, range, Select, TextArea, TextInput } from "./controls";
import { lacksTarget, type MoveForm } from "./form";
import { ResultFields } from "./result";

const FORMS: Record<MoveForm["form"], { name: string; sounds: string }> = {
  roll: { name: "A roll", sounds: "“When you…, roll with dark.”" },
  trigger: { name: "A trigger, with no roll", sounds: "“When you…, gain a String.”" },
  ability: { name: "An ability", sounds: "“You can…”, or “Add 1 to…”" },
};

const PERKS = {
  none: "Nothing",
  bonus: "It adds to the roll",
  stat: "It is rolled with another stat",
};

function PerkFields({ binding }: { binding: Binding<Perk | undefined> }) {
  const perk = binding.value;
  const move = perk?.move ?? "turn-on";
  const fresh: Record<keyof typeof PERKS, Perk | undefined> = {
    none: undefined,
    bonus: { kind: "bonus", move, amount: 1, when: "always" },
    stat: { kind: "stat", move, stat: "dark" },
  };
  return (
    <>
      <Select
        binding={{
          value: perk?.kind ?? "none",
          set: (kind) => binding.set(fresh[kind]),
          faults: [],
        }}
        label="What it does for a basic move"
        options={keysOf(PERKS)}
        name={(kind) => PERKS[kind]}
      />
      {perk && (
        <Select
          binding={part(narrowed(binding, perk), "move")}
          label="Which basic move"
          options={BASIC_MOVE_IDS}
          name={(id) => BASIC_MOVES[id].name}
        />
      )}
      {perk?.kind === "stat" && (
        <Select
          binding={part(narrowed(binding, perk), "stat")}
          label="Which stat"
          options={STATS}
        />
      )}
      {perk?.kind === "bonus" && (
        <div className="grid grid-cols-[5rem_1fr] gap-3">
          <Select
            binding={part(narrowed(binding, perk), "amount")}
            label="Bonus"
            options={range(1, 3)}
            name={signed}
          />
          <Select
            binding={part(narrowed(binding, perk), "when")}
            label="When"
            options={keysOf(WHEN_NAME)}
            name={(when) => WHEN_NAME[when]}
          />
        </div>
      )}
    </>
  );
}

export function MoveFields({ binding }: { binding: Binding<MoveForm> }) {
  const id = useId();
  const { form, isUsable } = binding.value;
  const hasResult = form === "trigger" || (form === "ability" && isUsable);
  return (
    <>
      <GroupProblem binding={binding} />
      <TextInput binding={part(binding, "name")} label="The move’s name" />
      <Checkbox
        binding={part(binding, "given")}
        label="Every character of this Skin starts with it"
      />
      <Group label="Its kind">
        <div className="grid gap-2">
          {keysOf(FORMS).map((kind) => (
            <Tile
              key={kind}
              name={id}
              className="justify-start!"
              checked={kind === form}
              onChange={() => part(binding, "form").set(kind)}
            >
              <span>
                {FORMS[kind].name}
                <span className="block text-sm text-soft">{FORMS[kind].sounds}</span>
              </span>
            </Tile>
          ))}
        </div>
      </Group>
      <TextArea
        binding={part(binding, "text")}
        label={form === "ability" ? "What it lets you do" : "What sets it off"}
        hint="Anything that Vigil has no effect for can go here too, for the table to follow."
        placeholder={form === "ability" ? "You can…" : "When you…"}
      />
      {form === "roll" && (
        <Select binding={part(binding, "stat")} label="Rolled with" options={STATS} />
      )}
      {form === "ability" && (
        <>
          <PerkFields binding={part(binding, "perk")} />
          <Checkbox
            binding={part(binding, "isUsable")}
            label="It can be used at will, with a result"
          />
        </>
      )}
      {(form === "roll" || hasResult) && (
        <Select
          binding={part(binding, "target")}
          label="Aimed at"
          hint="This is who “they” are below."
          options={keysOf(TARGET_NAME)}
          name={(target) => TARGET_NAME[target]}
        />
      )}
      {form === "roll" && (
        <>
          <ResultFields binding={part(binding, "strong")} title="On 10 or more" />
          <ResultFields binding={part(binding, "mixed")} title="On 7 to 9" />
        </>
      )}
      {hasResult && <ResultFields binding={part(binding, "result")} title="The result" />}
      {lacksTarget(binding.value) && (
        <Note>This move involves “them”, but is aimed at nobody. Change “Aimed at” above.</Note>
      )}
    </>
  );
}
