import { OwnLine } from "@/components/awards/lazy";
import { OfferForm } from "@/components/offers/offer-form";
import { Portrait } from "@/components/ui/portrait";
import { Why } from "@/components/ui/why";
import type { AnswerProps } from "./common/props";

/** A death, as its player meets it. The next character comes after. */
export function LastWords({ sight, turn }: AnswerProps) {
  const { view, names, portraits, me, game } = sight;
  const player = view.players.find(({ seat }) => seat === me.id);
  const offer = sight.offers.find(({ turnId }) => turnId === turn.key);
  if (!player?.farewell || !offer) return null;
  const { character, scopes, epitaph } = player.farewell;
  const name = names.characters[character] ?? "";
  return (
    <>
      <div className="flex flex-col items-center gap-1 bg-[radial-gradient(closest-side,--alpha(var(--color-amber)/12%),transparent)] pt-6 pb-3 text-center">
        <Portrait
          name={name}
          picture={portraits[character]}
          className="mb-2 size-28 text-5xl! grayscale"
        />
        <p dir="auto" className="max-w-full font-book text-4xl wrap-break-word">
          {name}
        </p>
        <p className="text-sm text-soft">{scopes.join(" · ")}</p>
        <p className="mt-4 font-book text-lg leading-snug text-balance italic">{epitaph}</p>
      </div>
      <div className="flex h-12 items-center justify-center">
        <OwnLine character={character} />
      </div>
      <OfferForm offer={offer} as="main" />
      <p className="text-center text-sm text-soft">
        Your {player.memory > 0 && `${player.memory} Memory and your `}candle{" "}
        {player.memory > 0 ? "stay" : "stays"} with you. Your next character comes after this.{" "}
        <Why ruleset={game.ruleset} rule={offer.rule} />
      </p>
    </>
  );
}
