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
  "memory-changed"({ seat, amount, cause }) {
    const [rule, words] = MEMORY[cause];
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
  "conversation-opened": ({ seat, about, invited }) =>
    entry("memory.conversation", say`${{ seat }} remembers ${{ character: about }}.`, {
      opens: { kind: "Memory", title: say`Remembering ${{ character: about }}`, about },
      spotlight: invited,
    }),
};
