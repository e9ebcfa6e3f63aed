import type { Services } from "@/lib/platform/services";
import { removalTable } from "../support/removal-table";
import type { PreparedTurn } from "./turn";

/**
 * Each turn that a player meets in a Removal Challenge, on a crowded board: five players, each with
 * five Scopes.
 */
export async function prepare(services: Services): Promise<PreparedTurn[]> {
  const at = async (step: Parameters<typeof removalTable>[1]) =>
    removalTable(services, step, { players: 5, scopes: 5 });
  const [suits, meanings, deck, spend, draw, told] = [
    await at("suits"),
    await at("conditions"),
    await at("deck"),
    await at("spend"),
    await at("draw"),
    await at("narration"),
  ];
  await suits.bo.move("declare", { ready: false });
  const turns: PreparedTurn[] = [
    { name: "declare", who: suits.ana, task: /declare/, button: "Declare" },
    { name: "offer", who: suits.bo, task: /settle on cards/, button: "Offer these cards" },
    { name: "meaning", who: await meanings.awaited(), task: /say what/, button: /^Make / },
    { name: "deck", who: deck.ana, task: /add 2 cards/, button: /^Add / },
    { name: "spend", who: spend.ana, task: /remove cards/, button: /^(Pass|Remove .*)$/ },
    { name: "fate", who: draw.cy, task: /keep a card/, button: "Accept my fate" },
    { name: "trade", who: draw.ana, task: /accept/, button: "Trade with Tobias" },
    { name: "narration", who: await told.awaited(), task: /narrate what/, button: "Narrate" },
  ];
  await draw.offerRescue();
  return turns.map((turn) => ({ ...turn, name: `removal: ${turn.name}` }));
}
