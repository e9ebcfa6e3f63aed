import { CharacterName } from "@/components/characters/character-name";
import { MovesOn } from "@/components/offers/moves-on";
import { Flame } from "@/components/ui/flame";
import { Badge } from "@/components/ui/notice";
import { Fold } from "@/components/ui/panel";
import { CardSlot, Piece } from "@/components/ui/piece";
import { Prose } from "@/components/ui/prose";
import type { PlayerView } from "@/lib/rulesets/curse/view";
import { candleWords } from "./candle";
import { CardRow } from "./common/cards";
import type { CurseProps } from "./common/props";

/** Another player's mat, in brief. The GM's moves on that player are in its collapsed part. */
export function BriefMat({ sight, histories, player }: CurseProps & { player: PlayerView }) {
  const { seat, character, readiness, memory } = player;
  const name = sight.names.seats[seat];
  const isAway = sight.seats.some(({ id, awayUntil }) => id === seat && awayUntil);
  const state = player.retired ? "retired" : isAway ? "away" : player.quiet && "quiet";
  const history = character && histories[character.id];
  const subjects = [`corrections:${seat}`, ...(character ? [`character:${character.id}`] : [])];
  return (
    <section className="space-y-2 rounded-xl border border-line bg-raised p-3 pb-1">
      <div className="flex items-start justify-between gap-2">
        {character ? (
          <CharacterName seatView={sight} id={character.id}>
            {name} {state && <Badge>{state}</Badge>}{" "}
            {character.inBetween && <Badge>in the Between</Badge>}
          </CharacterName>
        ) : (
          <h2 className="text-soft">
            {name} has no character in play {state && <Badge>{state}</Badge>}
          </h2>
        )}
        {character && sight.view.phase === "play" && (
          <Badge lit={readiness.ready}>
            Bank {readiness.banked}/{readiness.needed}
          </Badge>
        )}
      </div>
      {character && sight.view.phase !== "setup" && (
        <div className="flex flex-wrap justify-between gap-2">
          <div role="group" aria-label="Active Cards" className="flex gap-1">
            {character.piles.map(({ attribute, active, name, size }) => (
              <div key={attribute} className="text-center text-xs text-soft">
                {active ? (
                  <Piece piece={active} size="small" />
                ) : (
                  <CardSlot size="small" label={`no ${name} card`} />
                )}
                <span className="sr-only">{name} holds </span>×{size}
              </div>
            ))}
          </div>
          <div role="group" aria-label="Bank" className="text-center text-xs text-soft">
            <CardRow cards={character.bank} places={readiness.needed} size="small" />
            Bank
          </div>
        </div>
      )}
      <Fold
        summary={
          <span className="flex items-center gap-1.5 text-sm">
            {memory} Memory · {candleWords(player)}{" "}
            {player.choice === "candle" && <Flame className="h-4" />}
          </span>
        }
      >
        {character && <p className="font-book">{character.scopes.join(" · ")}</p>}
        {character?.caps.map((cap) => (
          <p key={cap.id}>{cap.text}</p>
        ))}
        {history && <Prose html={history} className="text-base" />}
        <MovesOn seatView={sight} subjects={subjects} />
      </Fold>
    </section>
  );
}
