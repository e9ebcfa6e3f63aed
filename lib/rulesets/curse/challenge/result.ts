import { findGateway, openGateway } from "../between/gateways";
import { changePool } from "../between/pool";
import { present } from "../lookup";
import { askNarration } from "../narration";
import type { Table } from "../table";
import type { Challenge, Result } from "./state";
import { within } from "./turn";

const HIS_GATEWAY_PRICE = 3;

/** What meditating, Opening, closing and navigating do to the table. */
export function applyPurpose(table: Table, challenge: Challenge, succeeded: boolean): void {
  const { purpose, character } = challenge;
  switch (purpose.to) {
    case "act":
      return;
    case "meditate":
      if (succeeded) changePool(table, -1, "meditation");
      return;
    case "open":
      if (succeeded) openGateway(table, { who: "character", character }, purpose.place);
      return;
    case "navigate":
      if (!succeeded) changePool(table, 1, "lost");
      return;
    case "close": {
      // Somebody else may have closed it meanwhile.
      const gateway = findGateway(table.state, purpose.gateway);
      if (succeeded && gateway) table.record({ type: "gateway-closed", gateway, by: character });
      if (purpose.his) changePool(table, HIS_GATEWAY_PRICE, "his-gateway");
    }
  }
}

export function askToNarrate(table: Table, { id, seat, character, terms }: Challenge): void {
  const narrator = terms.calledBy === "gm" ? table.state.gm : seat;
  askNarration(table, narrator, character, { of: "challenge", thread: id });
}

export function resolve(table: Table, challenge: Challenge, result: Result): void {
  const { task, terms, played } = challenge;
  const succeeded = result !== "failure";
  const passage = succeeded ? terms.success : terms.failure;
  table.record({ type: "challenge-resolved", ...within(challenge), task, result, passage });
  const unbound = played.reduce((total, card) => total + card.unbound, 0);
  if (!succeeded && unbound >= present(terms.difficulty)) changePool(table, -1, "cap");
  applyPurpose(table, challenge, succeeded);
  if (!passage) askToNarrate(table, challenge);
}
