import { useId } from "react";
import { Group, Tile } from "@/components/ui/field";
import { Note } from "@/components/ui/notice";
import { BASIC_MOVES } from "@/lib/rulesets/monsterhearts/rulebook/basic-moves";
import { keysOf } from "@/lib/rulesets/monsterhearts/rulebook/mc-lists";
import type { Perk } from "@/lib/rulesets/monsterhearts/skins/schema";
import { BASIC_MOVE_IDS } from "@/lib/rulesets/monsterhearts/skins/basic-move-ids";
import { signed, STATS } from "@/lib/rulesets/monsterhearts/skins/stats";
import { TARGET_NAME, WHEN_NAME } from "../words";
import { Check, GroupProblem, Line, Paragraph, range, Select } from "./controls";
import { lacksTarget, type MoveForm } from "./form";
import { ResultFields } from "./result";
import { narrowed, part, type Slot } from "./slot";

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

function PerkFields({ slot }: { slot: Slot<Perk | undefined> }) {
  const perk = slot.value;
  const move = perk?.move ?? "turn-on";
  const fresh: Record<keyof typeof PERKS, Perk | undefined> = {
    none: undefined,
    bonus: { kind: "bonus", move, amount: 1, when: "always" },
    stat: { kind: "stat", move, stat: "dark" },
  };
  return (
    <>
      <Select
        slot={{ value: perk?.kind ?? "none", set: (kind) => slot.set(fresh[kind]), faults: [] }}
        label="What it does for a basic move"
        options={keysOf(PERKS)}
        name={(kind) => PERKS[kind]}
      />
      {perk && (
        <Select
          slot={part(narrowed(slot, perk), "move")}
          label="Which basic move"
          options={BASIC_MOVE_IDS}
          name={(id) => BASIC_MOVES[id].name}
        />
      )}
      {perk?.kind === "stat" && (
        <Select slot={part(narrowed(slot, perk), "stat")} label="Which stat" options={STATS} />
      )}
      {perk?.kind === "bonus" && (
        <div className="grid grid-cols-[5rem_1fr] gap-3">
          <Select
            slot={part(narrowed(slot, perk), "amount")}
            label="Bonus"
            options={range(1, 3)}
            name={signed}
          />
          <Select
            slot={part(narrowed(slot, perk), "when")}
            label="When"
            options={keysOf(WHEN_NAME)}
            name={(when) => WHEN_NAME[when]}
          />
        </div>
      )}
    </>
  );
}

export function MoveFields({ slot }: { slot: Slot<MoveForm> }) {
  const id = useId();
  const { form, isUsable } = slot.value;
  const hasResult = form === "trigger" || (form === "ability" && isUsable);
  return (
    <>
      <GroupProblem slot={slot} />
      <Line slot={part(slot, "name")} label="The move’s name" />
      <Check slot={part(slot, "given")} label="Every character of this Skin starts with it" />
      <Group label="Its kind">
        <div className="grid gap-2">
          {keysOf(FORMS).map((kind) => (
            <Tile
              key={kind}
              name={id}
              className="justify-start!"
              checked={kind === form}
              onChange={() => part(slot, "form").set(kind)}
            >
              <span>
                {FORMS[kind].name}
                <span className="block text-sm text-soft">{FORMS[kind].sounds}</span>
              </span>
            </Tile>
          ))}
        </div>
      </Group>
      <Paragraph
        slot={part(slot, "text")}
        label={form === "ability" ? "What it lets you do" : "What sets it off"}
        hint="Anything that Vigil has no effect for can go here too, for the table to follow."
        placeholder={form === "ability" ? "You can…" : "When you…"}
      />
      {form === "roll" && <Select slot={part(slot, "stat")} label="Rolled with" options={STATS} />}
      {form === "ability" && (
        <>
          <PerkFields slot={part(slot, "perk")} />
          <Check slot={part(slot, "isUsable")} label="It can be used at will, with a result" />
        </>
      )}
      {(form === "roll" || hasResult) && (
        <Select
          slot={part(slot, "target")}
          label="Aimed at"
          hint="This is who “they” are below."
          options={keysOf(TARGET_NAME)}
          name={(target) => TARGET_NAME[target]}
        />
      )}
      {form === "roll" && (
        <>
          <ResultFields slot={part(slot, "strong")} title="On 10 or more" />
          <ResultFields slot={part(slot, "mixed")} title="On 7 to 9" />
        </>
      )}
      {hasResult && <ResultFields slot={part(slot, "result")} title="The result" />}
      {lacksTarget(slot.value) && (
        <Note>This move involves “them”, but is aimed at nobody. Change “Aimed at” above.</Note>
      )}
    </>
  );
}
