import { say } from "@/lib/engine/phrase";
import type { Refusal } from "@/lib/engine/ruleset";
import type { CharacterId } from "@/lib/engine/seats";
import { KING } from "../cards";
import { whyEngaged } from "../characters/leaving";
import { flag, line, oneOf, option } from "../fields";
import { livingNpcs } from "../lookup";
import type { MoveOf } from "../moves";
import type { CurseState, Gateway, Playing } from "../state";
import { byCharacter, byGm, refuse, stale } from "../table";
import type { CurseOffer, Rules, Table } from "../table";
import { changePool } from "./pool";
import { difficultyNote, venture, ventureTerms, whyNoVenture } from "./ventures";
import type { Venture } from "./ventures";

const SHADOW = 5;
const ROOM = 6;
const STRANGER = "stranger";

export function openGateway(table: Table, opener: Gateway["opener"], place: string): void {
  table.record({ type: "gateway-opened", gateway: { id: table.nextId("gateway"), opener, place } });
  changePool(table, 1, "gateway");
}

export function findGateway(state: CurseState, id: string): Gateway | undefined {
  return state.gateways.find((gateway) => gateway.id === id);
}

function gone(): Refusal {
  return refuse("no-such-gateway", "That gateway has closed.", "gate.close");
}

function notAnOpener(rule: string): Refusal {
  return refuse("not-an-opener", "Only an Opener can Open or close a gateway.", rule);
}

function isOwn({ opener }: Gateway, character: CharacterId): boolean {
  return opener.who === "character" && opener.character === character;
}

function closing({ id, opener }: Gateway): Venture {
  const his = opener.who === "him";
  return {
    attribute: "stability",
    difficulty: his ? KING : SHADOW,
    task: his ? "close His gateway" : "close another's gateway",
    purpose: { to: "close", gateway: id, his },
  };
}

const closeAsOpener = byCharacter<MoveOf<"close-gateway">>((table, move, player) => {
  const { id, opener } = player.character;
  const gateway = findGateway(table.state, move.gateway);
  if (!gateway) return gone();
  if (!opener) return notAnOpener("gate.close");
  if (!isOwn(gateway, id)) return venture(table, player, closing(gateway), move.ask);
  table.record({ type: "gateway-closed", gateway, by: id });
});

export const gatewayRules = {
  "open-gateway": byCharacter((table, { place, room, ask }, player) => {
    if (!player.character.opener) return notAnOpener("gate.open");
    const opening: Venture = {
      attribute: "stability",
      difficulty: room ? ROOM : SHADOW,
      task: room ? "Open a whole dark room" : "Open a shadow",
      purpose: { to: "open", place },
    };
    return venture(table, player, opening, ask);
  }),
  "npc-gateway": byGm((table, { opener, place }) => {
    if (opener === STRANGER) return openGateway(table, { who: "stranger" }, place);
    if (!livingNpcs(table.state).includes(opener)) {
      return refuse("no-such-npc", "Pick a living NPC, or a stranger.", "gate.open");
    }
    openGateway(table, { who: "character", character: opener }, place);
  }),
  "close-gateway"(table, move) {
    if (table.actor.seat !== table.state.gm) return closeAsOpener(table, move);
    const gateway = findGateway(table.state, move.gateway);
    return gateway ? table.record({ type: "gateway-closed", gateway, by: null }) : gone();
  },
  "cross-gateway": byCharacter((table, { gateway, into }, player) => {
    const { seat, character } = player;
    if (!findGateway(table.state, gateway)) return gone();
    if (into === character.inBetween) return stale();
    return (
      whyEngaged(table.state, player) ??
      table.record({ type: "gateway-crossed", seat, character: character.id, into })
    );
  }),
} satisfies Rules;

function closeOffer({ id }: Gateway): CurseOffer {
  return {
    type: "close-gateway",
    subject: `gateway:${id}`,
    action: ["Close the gateway"],
    rule: "gate.close",
    fields: [],
    example: { type: "close-gateway", gateway: id, ask: false },
  };
}

function offersAt(state: CurseState, player: Playing, gateway: Gateway): CurseOffer[] {
  const { id, opener, inBetween } = player.character;
  const offers: CurseOffer[] = [];
  if (!whyEngaged(state, player)) {
    offers.push({
      type: "cross-gateway",
      subject: `gateway:${gateway.id}`,
      action: [inBetween ? "Step out of the Between" : "Step into the Between"],
      rule: "gate.open",
      fields: [],
      narration: "Describe the crossing.",
      example: { type: "cross-gateway", gateway: gateway.id, into: !inBetween },
    });
  }
  if (!opener) return offers;
  if (isOwn(gateway, id)) return [...offers, closeOffer(gateway)];
  if (whyNoVenture(state, player, "stability")) return offers;
  const price = gateway.opener.who === "him" ? "; win or lose, the GM gains 3 Between points" : "";
  const cost = `${difficultyNote(state, closing(gateway).difficulty)} in Stability${price}`;
  return [...offers, { ...closeOffer(gateway), ...ventureTerms(state, cost, []) }];
}

export function playerGatewayOffers(state: CurseState, player: Playing): CurseOffer[] {
  const offers = state.gateways.flatMap((gateway) => offersAt(state, player, gateway));
  if (!player.character.opener || whyNoVenture(state, player, "stability")) return offers;
  const cost = `${difficultyNote(state, SHADOW)} in Stability; a gateway gives the GM 1 Between point`;
  const open: CurseOffer = {
    type: "open-gateway",
    subject: "between",
    action: ["Open a gateway"],
    ...ventureTerms(state, cost, [
      line("place", "Where?", "under the stairs", {
        hint: ["The shadow must be big enough to pass through."],
      }),
      flag("room", "A whole dark room", { hint: [difficultyNote(state, ROOM)] }),
    ]),
    rule: "gate.open",
    example: { type: "open-gateway", place: "in a deep shadow", room: false, ask: false },
  };
  return [open, ...offers];
}

export function gmGatewayOffers(state: CurseState): CurseOffer[] {
  const npcs = livingNpcs(state).map((id) => option(id, say`${{ character: id }}`));
  const open: CurseOffer = {
    type: "npc-gateway",
    subject: "between",
    action: ["Have an NPC Open a gateway"],
    cost: ["Adds 1 Between point"],
    rule: "gate.open",
    fields: [
      oneOf("opener", "Who Opens it?", [...npcs, option(STRANGER, "A stranger")]),
      line("place", "Where?", "under the stairs"),
    ],
    narration: "Describe the shadow opening.",
    example: { type: "npc-gateway", opener: STRANGER, place: "in a deep shadow" },
  };
  return [open, ...state.gateways.map(closeOffer)];
}
