import type { Field, Option } from "@/lib/engine/offer";
import { say } from "@/lib/engine/phrase";
import { ATTRIBUTE_NAME, attributeOf, valueName, valueOf } from "./cards";
import type { Card } from "./cards";
import { notInPlay } from "./characters/leaving";
import { attributeOptions, line, oneOf, option, valueOptions } from "./fields";
import { findPlayerOf, playing, whoAt } from "./lookup";
import type { MoveOf } from "./moves";
import type { Cap, Character, Playing } from "./state";
import { byCharacter, byGm, refuse } from "./table";
import type { CurseOffer, Rules, Table, Verdict } from "./table";

/** The game sets no limit; this one keeps a mat readable. */
const MAX_CAPS = 8;

export function capText({ attribute, max, circumstance }: Cap): string {
  return `${ATTRIBUTE_NAME[attribute]} counts at most ${valueName(max)}: ${circumstance}`;
}

export function capOptions(characters: Character[]): Option[] {
  return characters.flatMap(({ id, caps }) =>
    caps.map((cap) => option(cap.id, say`${{ character: id }}'s ${capText(cap)}`)),
  );
}

export function capIds(characters: Character[]): string[] {
  return characters.flatMap(({ caps }) => caps.map(({ id }) => id));
}

/** What a card from a pile counts in a Challenge that these caps touch. */
export function cappedValue(character: Character, card: Card, touching: string[]): number {
  const caps = character.caps.filter(
    ({ id, attribute }) => touching.includes(id) && attribute === attributeOf(card),
  );
  return Math.min(valueOf(card), ...caps.map(({ max }) => max));
}

function setCap(table: Table, player: Playing, move: MoveOf<"take-cap" | "set-cap">): Verdict {
  if (player.character.caps.length >= MAX_CAPS) {
    const says = `A character can have ${MAX_CAPS} caps at most. The GM can lift one.`;
    return refuse("too-many-caps", says, "cap.limit");
  }
  const { attribute, max, circumstance } = move;
  const voluntary = move.type === "take-cap";
  const cap = { id: table.nextId("cap"), attribute, max, circumstance, voluntary };
  table.record({ type: "cap-set", ...whoAt(table.state, player.seat), cap });
}

export const capRules = {
  "take-cap": byCharacter((table, move, player) => setCap(table, player, move)),
  "set-cap": byGm((table, move) => {
    const player = findPlayerOf(table.state, move.character);
    return player ? setCap(table, player, move) : notInPlay();
  }),
  "lift-cap": byGm((table, move) => {
    for (const { seat, character } of playing(table.state)) {
      const cap = character.caps.find(({ id }) => id === move.cap);
      if (cap) return table.record({ type: "cap-lifted", seat, character: character.id, cap });
    }
    return refuse("no-such-cap", "That cap has already been lifted.", "cap.limit");
  }),
} satisfies Rules;

const EXAMPLE = { attribute: "focus", max: 5, circumstance: "Shaken" } as const;

function capFields(): Field[] {
  return [
    oneOf("attribute", "Attribute", attributeOptions()),
    oneOf("max", "Its cards count at most", valueOptions()),
    line("circumstance", "Because", "ears ringing from the blast"),
  ];
}

export function playerCapOffers({ character }: Playing): CurseOffer[] {
  if (character.caps.length >= MAX_CAPS) return [];
  return [
    {
      type: "take-cap",
      subject: "caps",
      action: ["Take a cap"],
      cost: ["When it turns a success into a failure, the GM loses 1 Between point"],
      rule: "cap.voluntary",
      fields: capFields(),
      narration: "Show what is holding your character back.",
      example: { type: "take-cap", ...EXAMPLE },
    },
  ];
}

export function gmCapOffers({ character: { id, caps } }: Playing): CurseOffer[] {
  const offers = caps.map((cap): CurseOffer => ({
    type: "lift-cap",
    subject: `character:${id}:${cap.id}`,
    action: say`Lift the cap on ${ATTRIBUTE_NAME[cap.attribute]} (${cap.circumstance})`,
    rule: "cap.limit",
    fields: [],
    example: { type: "lift-cap", cap: cap.id },
  }));
  if (caps.length < MAX_CAPS) {
    offers.push({
      type: "set-cap",
      subject: `character:${id}`,
      action: ["Set a cap"],
      rule: "cap.limit",
      fields: capFields(),
      example: { type: "set-cap", character: id, ...EXAMPLE },
    });
  }
  return offers;
}
