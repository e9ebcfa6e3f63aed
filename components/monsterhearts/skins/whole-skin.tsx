import type { ReactNode } from "react";
import { Fold } from "@/components/ui/panel";
import { count, listOf } from "@/lib/engine/phrase";
import { ANYONE, fillIn, strings } from "@/lib/rulesets/monsterhearts/core/wording";
import type { Skin } from "@/lib/rulesets/monsterhearts/skins/schema";
import { ADVANCE_NAME } from "../common/skin-labels";
import { SkinCard } from "../setup/skin-card";

/** A Skin's card, with the parts that someone choosing a Skin doesn't need. */
export function WholeSkin({ skin, children }: { skin: Skin; children: ReactNode }) {
  const given = skin.moves.filter((move) => move.given).map(({ name }) => name);
  return (
    <SkinCard skin={skin}>
      <Fold summary="Backstory and advances">
        <p>
          A new character {given.length > 0 && `starts with ${listOf(given).join("")}, and `}picks{" "}
          {count(skin.picks, "move")}.
        </p>
        {skin.backstory.map(({ text, youGain, theyGain, everyone }, at) => (
          <p key={at}>
            <span className="block font-book first-letter:uppercase">
              {fillIn(text, everyone ? { ...ANYONE, them: "everyone" } : ANYONE).join("")}
            </span>{" "}
            <span className="text-sm text-soft">
              {youGain > 0 && `You gain ${strings(youGain)} on them. `}
              {theyGain > 0 && `They gain ${strings(theyGain)} on you.`}
            </span>
          </p>
        ))}
        <ul aria-label="Advances" className="list-disc pl-5">
          {skin.advances.map((kind, at) => (
            <li key={at}>{ADVANCE_NAME[kind]}</li>
          ))}
        </ul>
      </Fold>
      {children}
    </SkinCard>
  );
}
