import { OfferForm } from "@/components/offers/offer-form";
import { tablePath } from "@/components/seat/paths";
import { buttonClass } from "@/components/ui/button";
import { PageLink } from "../common/page-link";
import { nameOf, type HeartsProps, type HeartsSeatView } from "../common/props";
import { SkinCard } from "./skin-card";

export const SHELF_ID = "write-character";

/** Whether set-up shows the Skins. Beside ready-made characters, they are in the turn's fold. */
export function isChoosing({ offers, readyMade }: HeartsSeatView): boolean {
  return offers.some(
    ({ subject, turnId }) => subject.startsWith("skin:") && !(turnId && readyMade?.[0]),
  );
}

export function SkinShelf({ sight }: { sight: HeartsSeatView }) {
  const { skins, sheets } = sight.view;
  return (
    <div className="space-y-3">
      {skins.map(({ id, skin }) => {
        const offer = sight.offers.find(({ subject }) => subject === `skin:${id}`);
        const worn = sheets.filter((it) => it.skin === id).map((it) => nameOf(sight, it.id));
        return (
          <SkinCard key={id} skin={skin}>
            {worn.length > 0 && <p className="text-sm text-soft">Worn by {worn.join(", ")}</p>}
            {offer && <OfferForm offer={offer} as="other" />}
          </SkinCard>
        );
      })}
      <p className="flex">
        <PageLink sight={sight} page="skins">
          Bring a Skin of your own
        </PageLink>
      </p>
    </div>
  );
}

/** The turn to make a character. During set-up it links to the Skins in the wider main column. */
export function ChooseSkin({ sight }: HeartsProps) {
  const others = sight.offers.filter(
    ({ turnId, subject }) =>
      !subject.startsWith("skin:") &&
      sight.turns.some(({ key, kind }) => key === turnId && kind === "character"),
  );
  return (
    <>
      {sight.view.phase === "setup" && isChoosing(sight) ? (
        <a
          href={`${tablePath(sight.game.id, "story")}#${SHELF_ID}`}
          className={buttonClass({ look: "primary" }, "w-full")}
        >
          Choose a Skin
        </a>
      ) : (
        <SkinShelf sight={sight} />
      )}
      {others.map((offer) => (
        <OfferForm key={offer.type} offer={offer} as="other" />
      ))}
    </>
  );
}
