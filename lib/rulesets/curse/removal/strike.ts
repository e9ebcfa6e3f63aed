/* The GM's say over the Scopes that are claimed for extra draws. */
import { oneOf, option } from "@/lib/engine/fields";
import { say } from "@/lib/engine/phrase";
import type { SeatId } from "@/lib/engine/seats";
import { named, type Named } from "../core/fields";
import { byGm, type MoveHandlers } from "../core/handlers";
import type { RemovalAt } from "../core/lookup";
import type { CurseOffer } from "../core/offers";
import { refuse, stale } from "../core/refusals";
import type { Involved, Removal } from "../core/removal-state";
import { scopeKey } from "../core/scopes";
import type { CurseState, Who } from "../core/state";
import type { RemovalContext } from "./events";
import type { RemovalMove } from "./moves";
import { A_LINE, spendTurn } from "./turn";

const RULE = "removal.draw";

export function claims({ involved }: Removal): Named<Who & { scope: string }>[] {
  const all = involved.flatMap(({ seat, character, scopes }) =>
    scopes.map((scope) => ({ seat, character, scope })),
  );
  return named(all, ({ character, scope }) => scopeKey(character, scope));
}

/** Struck claims count, so that a GM who has begun to judge is left to finish. */
export function claimsSeveral({ scopes, struck }: Involved): boolean {
  return scopes.length + struck.length > 1;
}

/**
 * Whether the GM has claims to judge that no standing order may wave through: several Scopes for one
 * character, or one defined after the GM's first turn.
 */
export function hasDoubtfulClaims({ step, involved }: RemovalAt<"spend">): boolean {
  return step.newClaims && (step.round > 1 || involved.some(claimsSeveral));
}

/** What a strike names as its turn: the GM's turn to spend, or until the draw the Challenge itself. */
function strikeTurn(removal: Removal, gm: SeatId): string | null {
  const { id, step } = removal;
  if (step.name === "draw") return null;
  return (step.name === "spend" && spendTurn({ ...removal, step }, gm)) || id;
}

export const strikeHandlers = {
  "strike-scope": byGm((context, { turn, claim }) => {
    const { removal, gm } = context.state;
    if (!removal || turn !== strikeTurn(removal, gm)) return stale();
    const struck = claims(removal).find(({ value }) => value === claim);
    if (!struck) return refuse("no-such-claim", "That Scope isn't claimed.", RULE);
    context.thread = removal.id;
    context.record({ type: "scope-struck", ...struck.item });
  }),
} satisfies MoveHandlers<RemovalMove, RemovalContext>;

export function strikeOffers(removal: Removal, turn: string): CurseOffer<RemovalMove>[] {
  const claimed = claims(removal);
  if (!claimed[0]) return [];
  const options = claimed.map(({ value, item }) =>
    option(value, say`${{ character: item.character }}: ${item.scope}`),
  );
  return [
    {
      type: "strike-scope",
      subject: "removal",
      action: ["Strike a Scope"],
      rule: RULE,
      fields: [oneOf("claim", "This one doesn't apply", options)],
      narration: A_LINE,
      example: { type: "strike-scope", turn, claim: claimed[0].value },
    },
  ];
}

/** The GM needs no turn to strike a claim, so the Challenge need not wait for a GM who wouldn't. */
export function outOfTurnStrikeOffers(state: CurseState, seat: SeatId): CurseOffer<RemovalMove>[] {
  const { removal, gm } = state;
  if (!removal || seat !== gm || strikeTurn(removal, gm) !== removal.id) return [];
  return strikeOffers(removal, removal.id);
}
