import { useId, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { ADVANCE_KINDS } from "@/lib/rulesets/monsterhearts/skins/schema";
import { MAX_STAT, signed, STATS } from "@/lib/rulesets/monsterhearts/skins/stats";
import { ADVANCE_NAME } from "../words";
import { Check, GroupProblem, optional, Paragraph, range, Select } from "./controls";
import { Effects } from "./effects";
import { BLANK_MOVE, BLANK_TIE, type SkinForm } from "./form";
import { List, Nest } from "./list";
import { MoveFields } from "./move";
import { NAMES_HINT } from "./result";
import { part, type Slot } from "./slot";

interface PartProps {
  slot: Slot<SkinForm>;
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

export function StatsPart({ slot }: PartProps) {
  const stats = part(slot, "stats");
  return (
    <Part title="Stats" lead="Before a new character adds 1. Most have two at +1 and two at −1.">
      <div className="grid grid-cols-4 gap-2 capitalize">
        {STATS.map((stat) => (
          <Select
            key={stat}
            slot={part(stats, stat)}
            label={stat}
            options={range(-MAX_STAT, MAX_STAT)}
            name={signed}
          />
        ))}
      </div>
      <GroupProblem slot={stats} />
    </Part>
  );
}

interface MovesProps extends PartProps {
  /** One move is open at a time, which keeps the page short on a phone. */
  open: number | null;
  onOpen: (at: number | null) => void;
}

export function MovesPart({ slot, open, onOpen }: MovesProps) {
  return (
    <Part title="Moves">
      <List
        slot={part(slot, "moves")}
        noun="move"
        blank={BLANK_MOVE}
        least={1}
        most={12}
        hasWords={(move) => JSON.stringify(move) !== JSON.stringify(BLANK_MOVE)}
        onTurnTo={onOpen}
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
                  // A long move that closes above this one would otherwise carry it off the screen.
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
                <MoveFields slot={move} />
                {remove}
              </div>
            )}
          </div>
        )}
      </List>
      <Select
        slot={part(slot, "picks")}
        label="How many a new character picks"
        hint="Besides any that they start with."
        options={range(0, 6)}
      />
    </Part>
  );
}

export function SexMovePart({ slot }: PartProps) {
  const sexMove = part(slot, "sexMove");
  return (
    <Part title="Sex Move" lead="The scene fades to black, so this is only what comes of it.">
      <Paragraph slot={part(sexMove, "text")} label="What happens" hint={NAMES_HINT} names />
      <Effects slot={part(sexMove, "effects")} />
      <Paragraph
        slot={optional(part(sexMove, "trigger"))}
        label="Another trigger"
        hint="Leave it empty unless something other than intimacy sets it off."
      />
    </Part>
  );
}

export function DarkestSelfPart({ slot }: PartProps) {
  const darkest = part(slot, "darkestSelf");
  return (
    <Part title="Darkest Self">
      <Paragraph
        slot={part(darkest, "script")}
        label="The script"
        hint="Who you are, and what you must do, while it lasts."
      />
      <Paragraph
        slot={part(darkest, "escape")}
        label="The way out"
        placeholder="You come back when…"
      />
    </Part>
  );
}

export function BackstoryPart({ slot }: PartProps) {
  return (
    <Part
      title="Backstory"
      lead="Each line is about someone whom the player picks, and gives Strings."
    >
      <List
        slot={part(slot, "backstory")}
        noun="line"
        blank={BLANK_TIE}
        most={3}
        hasWords={({ text }) => text !== ""}
      >
        {(tie, at, remove) => (
          <Nest title={`Line ${at + 1}`}>
            <Paragraph
              slot={part(tie, "text")}
              label="What it says"
              hint={NAMES_HINT}
              placeholder="{them} has seen {you} change."
              names
            />
            <Check
              slot={part(tie, "everyone")}
              label="It is about every other player’s character"
            />
            <div className="grid grid-cols-2 gap-3">
              <Select slot={part(tie, "youGain")} label="Strings you gain" options={range(0, 3)} />
              <Select
                slot={part(tie, "theyGain")}
                label="Strings they gain"
                options={range(0, 3)}
              />
            </div>
            {remove}
          </Nest>
        )}
      </List>
    </Part>
  );
}

export function AdvancesPart({ slot }: PartProps) {
  return (
    <Part title="Advances" lead="Each is bought once, so list one twice to allow it twice.">
      <List slot={part(slot, "advances")} noun="advance" blank="stat" most={12}>
        {(advance, at, remove) => (
          <div className="flex items-end">
            <div className="min-w-0 grow">
              <Select
                slot={advance}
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
