import Link from "next/link";
import { offersOn } from "@/components/offers/offers";
import { MovesOn } from "@/components/table/moves-on";
import { Badge } from "@/components/ui/notice";
import { Fold } from "@/components/ui/panel";
import { Prose } from "@/components/ui/prose";
import { Section } from "@/components/ui/section";
import type { CurseProps } from "./props";

export function Fallen({ sight }: CurseProps) {
  const { fallen } = sight.view;
  if (fallen.length === 0) return null;
  const memorial = (
    <Link href={`/games/${sight.game.id}/memorial`} prefetch={false} className="link">
      The memorial
    </Link>
  );
  return (
    <Section title="The fallen" aside={memorial}>
      {fallen.map(({ id, fate }) => (
        <div key={id} className="space-y-1">
          <p className="font-book text-lg italic">
            {sight.names.characters[id]} {fate === "missing" && <Badge>missing</Badge>}
          </p>
          <MovesOn sight={sight} subjects={[`fallen:${id}`]} />
        </div>
      ))}
    </Section>
  );
}

export function Npcs({ sight, histories }: CurseProps) {
  const { npcs } = sight.view;
  if (npcs.length === 0 && offersOn(sight.offers, "npcs").length === 0) return null;
  return (
    <Section title="Other people">
      <div>
        {npcs.map((id) => (
          <Fold
            key={id}
            summary={<span className="font-book text-ink">{sight.names.characters[id]}</span>}
          >
            <Prose
              html={histories[id] || "<p>Nothing is known of them yet.</p>"}
              className="text-base"
            />
            <MovesOn sight={sight} subjects={[`npc:${id}`]} />
          </Fold>
        ))}
      </div>
      <MovesOn sight={sight} subjects={["npcs"]} />
    </Section>
  );
}
