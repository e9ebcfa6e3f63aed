import type { ReactNode } from "react";
import { Fold } from "@/components/ui/panel";
import type { Skin } from "@/lib/rulesets/monsterhearts/skins/schema";
import { DarkestText, MoveText, SexMoveText } from "../common/move-text";
import { StatLine } from "../common/stats";
import { Sigil } from "./sigil";

/** A Skin for someone choosing one: its pitch first, and its moves collapsed. */
export function SkinCard({ skin, children }: { skin: Skin; children?: ReactNode }) {
  return (
    <article
      aria-label={skin.name}
      className="space-y-2 rounded-xl border border-line bg-raised bg-[radial-gradient(16rem_9rem_at_2.5rem_2rem,--alpha(var(--color-amber)/13%),transparent)] p-4"
    >
      <header className="flex items-center gap-3">
        <Sigil skin={skin} />
        <div className="min-w-0">
          <h3 className="font-book text-2xl leading-tight font-semibold">{skin.name}</h3>
          <StatLine stats={skin.stats} />
        </div>
      </header>
      <p className="font-book text-[1.0625rem] italic">{skin.pitch}</p>
      <Fold summary="Moves and Darkest Self">
        {skin.moves.map((move) => (
          <MoveText key={move.name} move={move} />
        ))}
        <SexMoveText move={skin.sexMove} />
        <DarkestText self={skin.darkestSelf} />
      </Fold>
      {children}
    </article>
  );
}
