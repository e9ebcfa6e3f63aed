import { MovesOn } from "@/components/offers/moves-on";
import { Offers, offersOn } from "@/components/offers/offers";
import { Fold } from "@/components/ui/panel";
import { Section } from "@/components/ui/section";
import type { Aim, Order } from "@/lib/rulesets/monsterhearts/core/roll-state";
import { strings } from "@/lib/rulesets/monsterhearts/core/wording";
import type { RollView } from "@/lib/rulesets/monsterhearts/view";
import { PageLink } from "./common/page-link";
import type { HeartsProps } from "./common/props";
import { Roll } from "./roll";
import { SkinShelf } from "./setup/skin-shelf";

const AIMS: Record<Aim, string> = {
  ask: "ask me",
  never: "spend nothing",
  step: "spend enough to move it one band",
  most: "spend to move it as far as it goes",
};

/** The rolls under way, a player's own first, and what the seat can do between rolls. */
export function Stage({ sight }: HeartsProps) {
  const { rolls, me, order, desk, phase } = sight.view;
  const isMine = ({ character }: RollView): number => Number(character === me);
  const orders = offersOn(sight.offers, "orders");
  // A player who put off making a character during set-up has no turn for it, so offer it here.
  const isLate = phase === "play" && offersOn(sight.offers, "skin").length > 0;
  return (
    <>
      {isLate && (
        <Fold summary="Make a character">
          <SkinShelf sight={sight} />
        </Fold>
      )}
      {rolls
        .toSorted((a, b) => isMine(b) - isMine(a))
        .map((roll) => (
          <Roll key={roll.id} sight={sight} roll={roll} />
        ))}
      {orders.length > 0 && (
        <Section title="Standing order" aside="secret">
          <p className="text-sm text-soft">
            {order ? orderText(order) : "Say when to spend Strings, and no roll waits for you."}
          </p>
          <Offers offers={orders} />
        </Section>
      )}
      {desk && phase !== "over" && (
        <Section title={phase === "setup" ? "To prepare" : "Your moves"}>
          <MovesOn seatView={sight} subjects={["desk:moves"]} />
          <p className="flex">
            <PageLink sight={sight} page="desk">
              Your desk: NPCs, Menaces, guidance
            </PageLink>
          </p>
        </Section>
      )}
    </>
  );
}

function orderText({ mine, theirs, budget, roll }: Order): string {
  const lasts = roll === null ? "this scene" : "one roll";
  return `On my roll, ${AIMS[mine]}. On a roll against me, ${AIMS[theirs]}. Up to ${strings(budget)}, for ${lasts}.`;
}
