import { CharacterPortrait } from "@/components/characters/character-name";
import { MovesOn } from "@/components/offers/moves-on";
import { OnDemand } from "@/components/seat/on-demand";
import { Flame } from "@/components/ui/flame";
import { Badge } from "@/components/ui/notice";
import { CardSlot, Piece } from "@/components/ui/piece";
import { Portrait } from "@/components/ui/portrait";
import { Prose } from "@/components/ui/prose";
import type { CharacterView, PlayerView } from "@/lib/rulesets/curse/view";
import { candleWords } from "../candle";
import { CardRow } from "../common/cards";
import type { CursePartProps, CurseSeatView } from "../common/props";

/** Another player's mat, as one row until it is opened. */
export function OtherMat({ sight, player }: { sight: CurseSeatView; player: PlayerView }) {
  const { seat, character, readiness } = player;
  const isAway = sight.seats.some(({ id, awayUntil }) => id === seat && awayUntil);
  const state = player.retired ? "retired" : isAway ? "away" : player.quiet && "quiet";
  const name = character && sight.names.characters[character.id];
  const summary = (
    <>
      {name && <Portrait name={name} picture={sight.portraits[character.id]} />}
      <span className="min-w-0 grow leading-tight">
        <b className="block font-book text-lg leading-tight font-semibold text-ink">
          {name ?? "No character in play"}
        </b>
        <span className="text-sm">
          {sight.names.seats[seat]} {state && <Badge>{state}</Badge>}{" "}
          {character?.inBetween && <Badge>in the Between</Badge>}
        </span>
      </span>
      {player.choice === "candle" && <Flame className="h-4" />}
      {character && sight.view.phase === "play" && (
        <Badge lit={readiness.ready}>
          Bank {readiness.banked}/{readiness.needed}
        </Badge>
      )}
    </>
  );
  return (
    <OnDemand
      part="mat"
      of={seat}
      summary={summary}
      className="rounded-xl border border-line bg-raised px-3 py-2"
    />
  );
}

/** The opened mat of the seat `of`, with the GM's moves on that player. */
export function OpenedMat({ sight, histories, of }: CursePartProps) {
  const player = sight.view.players.find(({ seat }) => seat === of);
  if (!player) return null;
  const { character, memory, readiness } = player;
  const history = character && histories[character.id];
  const subjects = [`corrections:${of}`, ...(character ? [`character:${character.id}`] : [])];
  // The GM can take a portrait down.
  const mayRemove = character && sight.me.role === "gm" && sight.portraits[character.id];
  return (
    <div className="space-y-2 pt-1">
      {character && sight.view.phase !== "setup" && (
        <Cards character={character} places={readiness.needed} />
      )}
      <p className="text-sm text-soft">
        {memory} Memory · {candleWords(player)}
      </p>
      {character && <p className="font-book">{character.scopes.join(" · ")}</p>}
      {character?.caps.map((cap) => (
        <p key={cap.id}>{cap.text}</p>
      ))}
      {mayRemove && <CharacterPortrait seatView={sight} id={character.id} />}
      {history && <Prose html={history} className="text-base" />}
      <MovesOn seatView={sight} subjects={subjects} />
    </div>
  );
}

function Cards({ character, places }: { character: CharacterView; places: number }) {
  return (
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
        <CardRow cards={character.bank} places={places} size="small" />
        Bank
      </div>
    </div>
  );
}
