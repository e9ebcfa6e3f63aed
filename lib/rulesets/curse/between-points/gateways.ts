import type { CurseState, Gateway } from "../core/state";
import type { BetweenPointsContext } from "./events";
import { changePool } from "./pool";

export function openGateway(
  context: BetweenPointsContext,
  opener: Gateway["opener"],
  place: string,
): void {
  context.record({
    type: "gateway-opened",
    gateway: { id: context.nextId("gateway"), opener, place },
  });
  changePool(context, 1, "gateway");
}

export function findGateway(state: CurseState, id: string): Gateway | undefined {
  return state.gateways.find((gateway) => gateway.id === id);
}
