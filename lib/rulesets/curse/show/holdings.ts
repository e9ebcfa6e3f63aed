import type { Holding } from "@/lib/engine/ruleset";
import type { CurseView, PlayerView } from "../view";

function playerHoldings({ character, memory, wick, jokers }: PlayerView): Holding[] {
  const points = [
    { label: "Memory", text: String(memory) },
    { label: "Wick", text: `${wick.filled} of ${wick.of}` },
  ];
  if (!character) return points;
  const piles = character.piles.flatMap(({ name, active, size, exhausted }): Holding[] => {
    if (exhausted) return [{ label: name, text: "Exhausted" }];
    return active ? [{ label: name, pieces: [active], text: `${size} in the pile` }] : [];
  });
  const bank = character.bank.length > 0 ? { pieces: character.bank } : { text: "empty" };
  const held = jokers.length > 0 ? [{ label: "Joker", pieces: jokers }] : [];
  return [...piles, { label: "Bank", ...bank }, ...held, ...points];
}

export function holdings({ me, players, pool, removal, jokers }: CurseView): Holding[] {
  const own = players.find(({ seat }) => seat === me.seat);
  const hand = removal?.step.name === "suits" ? removal.step.hand : null;
  return [
    ...(own ? playerHoldings(own) : []),
    ...(hand?.length ? [{ label: "Hand", pieces: hand }] : []),
    ...(me.role === "gm" && jokers.gm.length > 0 ? [{ label: "Jokers", pieces: jokers.gm }] : []),
    { label: "Between pool", text: String(pool) },
  ];
}
