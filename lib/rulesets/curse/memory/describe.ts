import { quoted } from "@/lib/engine/labels";
import { count, say } from "@/lib/engine/phrase";
import type { Describers } from "../core/chapter";
import { entry, type Cause } from "../core/entries";
import { MOMENTS } from "../core/moments";
import type { MemoryCause, MemoryEvent } from "./events";

const MEMORY: Record<MemoryCause, Cause> = {
  scope: ["memory.scope", "for the new Scope"],
  award: ["memory.award", "for remembering"],
  withdrawal: ["memory.object", "as an award is withdrawn"],
  keep: ["challenge.keep-paid", "on keeping"],
  refresh: ["exhaustion.refresh", "on the Refresh"],
  remove: ["removal.spend", "on the deck"],
  wick: ["memory.spend", "on Wick"],
};

export const describers: Describers<MemoryEvent> = {
  "memory-changed"({ seat, amount, cause, spent }) {
    const [rule, words] = MEMORY[cause];
    if (spent) {
      const award = count(spent - amount, "Memory point");
      const result =
        amount === 0
          ? "It was spent, so nothing goes back"
          : `Some was spent, so it costs only ${-amount}`;
      return entry(rule, say`An award of ${award} to ${{ seat }} is withdrawn. ${result}.`);
    }
    const loses = cause === "withdrawal" ? "loses" : "spends";
    return entry(
      rule,
      say`${{ seat }} ${amount > 0 ? "earns" : loses} ${count(Math.abs(amount), "Memory point")} ${words}.`,
    );
  },
  "wick-filled": ({ seat, filled, of }) =>
    entry("choice.candle", say`${{ seat }} fills a section of Wick: ${filled} of ${of}.`, {
      moment: filled < of ? MOMENTS.wick : MOMENTS.fullWick,
    }),
  "scope-defined": ({ character, scope }) =>
    entry("memory.scope", say`${{ character }} has a new Scope: ${quoted(scope)}.`),
  "conversation-opened"({ seat, about, invited: spotlight, how }) {
    const who = { character: about };
    const opens = { kind: "Memory", title: say`Remembering ${who}`, about };
    if (how === "by-death") {
      const says = say`What do you remember of ${who}?`;
      return entry("memory.conversation", says, { opens, spotlight, isUnprompted: true });
    }
    const says = say`${{ seat }} remembers ${who}.`;
    return entry("memory.conversation", says, { ...(how !== "again" && { opens }), spotlight });
  },
};
