import { CharacterName } from "@/components/characters/character-name";
import { MovesOn } from "@/components/offers/moves-on";
import { Offers, offersOn } from "@/components/offers/offers";
import { OnDemand } from "@/components/seat/on-demand";
import { Badge } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { Section } from "@/components/ui/section";
import { count } from "@/lib/engine/phrase";
import type { CharacterView, PlayerView } from "@/lib/rulesets/curse/view";
import { Candle, candleWords } from "../candle";
import { CardRow, Pile } from "../common/cards";
import type { CurseProps, CurseSeatView } from "../common/props";

export function MyMat({ sight, player }: CurseProps & { player: PlayerView }) {
  // Cursing the darkness is always on offer, and is final. Collapse it while it is the only choice,
  // so that a newcomer doesn't take it for the next step.
  const open = offersOn(sight.offers, "candle").filter(({ turnId }) => !turnId);
  const isEarly = open.length === 1 && open[0]?.type === "curse-darkness";
  return (
    <Panel>
      {player.character ? (
        <Character sight={sight} character={player.character} />
      ) : (
        <p className="text-soft">
          You have no character in play.{" "}
          {sight.view.phase !== "over" && (
            <a href="#turn" className="link">
              Make one
            </a>
          )}
        </p>
      )}
      <div className="flex items-end gap-4 border-t border-line pt-2">
        <Candle player={player} />
        <div>
          <p className="font-book text-lg font-semibold">{count(player.memory, "Memory point")}</p>
          <p className="text-soft">{candleWords(player)}</p>
        </div>
      </div>
      {isEarly ? (
        <OnDemand part="moves" of="candle" summary="The essential choice" />
      ) : (
        <Offers offers={open} />
      )}
    </Panel>
  );
}

function Character({ sight, character }: { sight: CurseSeatView; character: CharacterView }) {
  const { id, piles, bank, scopes, caps } = character;
  const { limits, phase } = sight.view;
  const refreshes = offersOn(sight.offers, "pile");
  const exhausted = piles.flatMap(({ attribute, exhausted }) =>
    exhausted ? `pile:${attribute}` : [],
  );
  return (
    <div className="space-y-4">
      <CharacterName seatView={sight} id={id}>
        {character.inBetween && <Badge>in the Between</Badge>}
      </CharacterName>
      <div className="grid grid-cols-4 gap-1">
        {piles.map((pile) => (
          <Pile key={pile.attribute} pile={pile} caps={caps} />
        ))}
      </div>
      {phase === "setup" && (
        <p className="text-sm text-soft">Your cards are dealt when play starts.</p>
      )}
      <MovesOn seatView={sight} subjects={exhausted} />
      {refreshes.length > 0 && <OnDemand part="moves" of="pile" summary="Refresh a pile" />}
      <Section title="Bank" aside={`${bank.length} of ${limits.bank}`}>
        <CardRow cards={bank} places={limits.bank} />
      </Section>
      <Section title="Scopes" aside={`${scopes.length} of ${limits.scopes}`}>
        <p className="font-book">{scopes.join(" · ")}</p>
        <MovesOn seatView={sight} subjects={["scopes"]} />
      </Section>
      {caps.length > 0 && (
        <Section title="Card-caps">
          {caps.map((cap) => (
            <p key={cap.id}>{cap.text}</p>
          ))}
        </Section>
      )}
      <OnDemand part="history" of={id} summary="History and more" />
    </div>
  );
}
