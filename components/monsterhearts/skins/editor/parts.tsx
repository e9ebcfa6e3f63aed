import { useId, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { ADVANCE_KINDS } from "@/lib/rulesets/monsterhearts/skins/schema";
import { MAX_STAT, signed, STATS } from "@/lib/rulesets/monsterhearts/skins/stats";
import { ADVANCE_NAME } from "../../common/skin-labels";
import { part, type Binding } from "./binding";
import { Checkbox, GroupProblem, optional, range, Select, TextArea } from "./controls";
import { Effects } from "./effects";
import { BLANK_MOVE, BLANK_TIE, type SkinForm } from "./form";
import { Fieldset, List } from "./list";
import { MoveFields } from "./move";
import { NAMES_HINT } from "./result";

interface PartProps {
  binding: Binding<SkinForm>;
}

function Part({ title, lead, children }: { title: string; lead?: string; children: ReactNode }) {
  const id = useId();
  return (
    <section aria-labelledby={id} className="space-y-4 border-t border-line pt-5">
      <div>
        <h2 id={id} className="font-book text-xl font-semibold">
          {title}
        </h2>
        {lead && <p className="text-soft">{lead}</p>}
      </div>
      {children}
    </section>
  );
}

export function StatsPart({ binding }: PartProps) {
  const stats = part(binding, "stats");
  return (
    <Part title="Stats" lead="Before a new character adds 1. Most have two at +1 and two at −1.">
      <div className="grid grid-cols-4 gap-2 capitalize">
        {STATS.map((stat) => (
          <Select
            key={stat}
            binding={part(stats, stat)}
            label={stat}
            options={range(-MAX_STAT, MAX_STAT)}
            name={signed}
          />
        ))}
      </div>
      <GroupProblem binding={stats} />
    </Part>
  );
}

interface MovesProps extends PartProps {
  /** One move is open at a time, which keeps the page short on a phone. */
  open: number | null;
  onOpen: (at: number | null) => void;
}

export function MovesPart({ binding, open, onOpen }: MovesProps) {
  return (
    <Part title="Moves">
      <List
        binding={part(binding, "moves")}
        noun="move"
        blank={BLANK_MOVE}
        least={1}
        most={12}
        hasWords={(move) => JSON.stringify(move) !== JSON.stringify(BLANK_MOVE)}
        onActiveChange={onOpen}
      >
        {(move, at, remove) => (
          <div className="rounded-xl border border-line bg-raised">
            <h3>
              <Button
                look="quiet"
                aria-expanded={at === open}
                className="w-full justify-between! px-3! text-left"
                onClick={({ currentTarget }) => {
                  onOpen(at === open ? null : at);
                  // Closing a long move above this one would otherwise scroll this one off the
                  // screen.
                  requestAnimationFrame(() => currentTarget.scrollIntoView({ block: "nearest" }));
                }}
              >
                <span className="min-w-0 font-book text-lg font-semibold text-ink">
                  {move.value.name.trim() || `Move ${at + 1}`}
                </span>
                <span className={`shrink-0 text-sm ${move.faults.length ? "text-alarm" : ""}`}>
                  {at === open ? "Close" : move.faults.length ? "Needs mending" : "Open"}
                </span>
              </Button>
            </h3>
            {at === open && (
              <div className="space-y-4 px-3 pt-1 pb-3">
                <MoveFields binding={move} />
                {remove}
              </div>
            )}
          </div>
        )}
      </List>
      <Select
        binding={part(binding, "picks")}
        label="How many a new character picks"
        hint="Besides any that they start with."
        options={range(0, 6)}
      />
    </Part>
  );
}

export function SexMovePart({ binding }: PartProps) {
  const sexMove = part(binding, "sexMove");
  return (
    <Part title="Sex Move" lead="The scene fades to black, so this is only what comes of it.">
      <TextArea binding={part(sexMove, "text")} label="What happens" hint={NAMES_HINT} names />
      <Effects binding={part(sexMove, "effects")} />
      <TextArea
        binding={optional(part(sexMove, "trigger"))}
        label="Another trigger"
        hint="Leave it empty unless something other than intimacy sets it off."
      />
    </Part>
  );
}

export function DarkestSelfPart({ binding }: PartProps) {
  const darkest = part(binding, "darkestSelf");
  return (
    <Part title="Darkest Self">
      <TextArea
        binding={part(darkest, "script")}
        label="The script"
        hint="Who you are, and what you must do, while it lasts."
      />
      <TextArea
        binding={part(darkest, "escape")}
        label="The way out"
        placeholder="You come back when…"
      />
    </Part>
  );
}

export function BackstoryPart({ binding }: PartProps) {
  return (
    <Part
      title="Backstory"
      lead="Each line is about someone whom the player picks, and gives Strings."
    >
      <List
        binding={part(binding, "backstory")}
        noun="line"
        blank={BLANK_TIE}
        most={3}
        hasWords={({ text }) => text !== ""}
      >
        {(tie, at, remove) => (
          <Fieldset title={`Line ${at + 1}`}>
            <TextArea
              binding={part(tie, "text")}
              label="What it says"
              hint={NAMES_HINT}
              placeholder="{them} has seen {you} change."
              names
            />
            <Checkbox
              binding={part(tie, "everyone")}
              label="It is about every other player’s character"
            />
            <div className="grid grid-cols-2 gap-3">
              <Select
                binding={part(tie, "youGain")}
                label="Strings you gain"
                options={range(0, 3)}
              />
              <Select
                binding={part(tie, "theyGain")}
                label="Strings they gain"
                options={range(0, 3)}
              />
            </div>
            {remove}
          </Fieldset>
        )}
      </List>
    </Part>
  );
}

export function AdvancesPart({ binding }: PartProps) {
  return (
    <Part title="Advances" lead="Each is bought once, so list one twice to allow it twice.">
      <List binding={part(binding, "advances")} noun="advance" blank="stat" most={12}>
        {(advance, at, remove) => (
          <div className="flex items-end">
            <div className="min-w-0 grow">
              <Select
                binding={advance}
                label={<span className="sr-only">Advance {at + 1}</span>}
                options={ADVANCE_KINDS}
                name={(kind) => ADVANCE_NAME[kind]}
              />
            </div>
            {remove}
          </div>
        )}
      </List>
    </Part>
  );
}
