import Link from "next/link";
import { CastEntry } from "@/components/characters/cast-entry";
import { CharacterPortrait } from "@/components/characters/character-name";
import { FallenMoves } from "@/components/offers/fallen-moves";
import { MovesOn } from "@/components/offers/moves-on";
import { offersOn } from "@/components/offers/offers";
import { OnDemand } from "@/components/seat/on-demand";
import { pagePath } from "@/components/seat/paths";
import { Badge, Empty } from "@/components/ui/notice";
import { Fold } from "@/components/ui/panel";
import { Prose } from "@/components/ui/prose";
import { Section } from "@/components/ui/section";
import type { CurseView } from "@/lib/rulesets/curse/view";
import type { CurseProps } from "./common/props";

/**
 * How many fallen characters, and how many NPCs, the mats show. A long story has too many to fit.
 */
const NEWEST = 5;

type Others = Pick<CurseView, "fallen" | "npcs">;

/** Sorts the fallen by when they fell. The view lists them by when they joined. */
export function sortByFall(fallen: Others["fallen"]): Others["fallen"] {
  return fallen.toSorted((a, b) => (a.nth ?? 0) - (b.nth ?? 0));
}

/**
 * The newest of the fallen and the NPCs. Missing characters always stay, because their player has
 * yet to tell how they end.
 */
export function newestOthers({ fallen, npcs }: Others): Others {
  return {
    fallen: sortByFall(fallen).filter(
      ({ fate }, at) => fate === "missing" || at >= fallen.length - NEWEST,
    ),
    npcs: npcs.slice(-NEWEST),
  };
}

/** The newest of the fallen and the NPCs, with a link to the rest. */
export function NewestOthers(props: CurseProps) {
  const { view, game } = props.sight;
  const shown = newestOthers(view);
  const more = view.fallen.length + view.npcs.length - shown.fallen.length - shown.npcs.length;
  return (
    <>
      <NobodyYet view={view} />
      <Fallen {...props} {...shown} />
      <Npcs {...props} {...shown} />
      {more > 0 && (
        <Link href={pagePath(game.id, "cast")} prefetch={false} className="link block">
          {more} more from earlier in the story
        </Link>
      )}
    </>
  );
}

export function WholeCast(props: CurseProps) {
  return (
    <>
      <Living {...props} />
      <NobodyYet view={props.sight.view} />
      <Npcs {...props} />
      <Fallen {...props} />
    </>
  );
}

function Living({ sight, histories }: CurseProps) {
  const characters = sight.view.players.flatMap(({ character }) => character ?? []);
  return (
    characters.length > 0 && (
      <Section title="The living">
        {characters.map(({ id, scopes }) => (
          <CastEntry
            key={id}
            seatView={sight}
            id={id}
            history={histories[id]}
            about={scopes.join(", ")}
          />
        ))}
      </Section>
    )
  );
}

function NobodyYet({ view: { fallen, npcs } }: { view: Others }) {
  return (
    fallen.length + npcs.length === 0 && (
      <Empty>The people whom you meet, and those whom you lose, will be listed here.</Empty>
    )
  );
}

function Fallen({ sight, fallen = sight.view.fallen }: CurseProps & Partial<Others>) {
  if (fallen.length === 0) return null;
  const memorial = (
    <Link href={`/games/${sight.game.id}/memorial`} prefetch={false} className="link">
      The memorial
    </Link>
  );
  return (
    <Section title="The fallen" aside={memorial}>
      {fallen.map(({ id, fate, conversation }) => (
        <div key={id} className="space-y-1">
          <p className="font-book text-lg italic">
            {sight.names.characters[id]} {fate === "missing" && <Badge>missing</Badge>}
          </p>
          <FallenMoves seatView={sight} id={id} hasConversation={conversation !== undefined} />
        </div>
      ))}
    </Section>
  );
}

export function Npcs(props: CurseProps & Partial<Others> & { title?: string }) {
  const { sight, histories, npcs = sight.view.npcs, title = "Other people" } = props;
  if (npcs.length === 0 && offersOn(sight.offers, "npcs").length === 0) return null;
  return (
    <Section title={title}>
      <div>
        {npcs.map((id) => (
          <Fold
            key={id}
            summary={<span className="font-book text-ink">{sight.names.characters[id]}</span>}
          >
            <div className="flex items-start gap-3">
              <CharacterPortrait seatView={sight} id={id} />
              <Prose
                html={histories[id] || "<p>Nothing is known of them yet.</p>"}
                className="min-w-0 text-base"
              />
            </div>
            {sight.me.role === "gm" && <OnDemand part="npc-notes" of={id} summary="Your notes" />}
            <MovesOn seatView={sight} subjects={[`npc:${id}`]} />
          </Fold>
        ))}
      </div>
      <MovesOn seatView={sight} subjects={["npcs"]} />
    </Section>
  );
}
