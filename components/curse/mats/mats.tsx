import { MovesOn } from "@/components/offers/moves-on";
import { OnDemand } from "@/components/seat/on-demand";
import { Section } from "@/components/ui/section";
import { CardList, CardRow } from "../common/cards";
import type { CurseProps, CurseSeatView } from "../common/props";
import { Between } from "./between";
import { MyMat } from "./my-mat";
import { OtherMat } from "./other-mat";

export function Mats(props: CurseProps) {
  const { sight } = props;
  const { players, phase } = sight.view;
  const mine = players.find(({ seat }) => seat === sight.me.id);
  const isDealt = phase !== "setup";
  return (
    <>
      {mine && <MyMat player={mine} {...props} />}
      {players.length === 0 && (
        <p className="text-soft">Each player’s mat appears here as they join.</p>
      )}
      <div className="space-y-2">
        {players
          .filter((player) => player !== mine)
          .map((player) => (
            <OtherMat key={player.seat} sight={sight} player={player} />
          ))}
      </div>
      <Jokers sight={sight} />
      {isDealt && <Between sight={sight} />}
      <div>
        <OnDemand part="cast" summary="Other people, and the fallen" />
        {isDealt && <OnDemand part="decks" summary="Decks and discards" />}
        {isDealt && <OnDemand part="answers" summary="The five answers" />}
      </div>
    </>
  );
}

function Jokers({ sight }: { sight: CurseSeatView }) {
  const { jokers, players } = sight.view;
  const holders = [
    { name: "On the table", cards: jokers.table },
    { name: `The ${sight.gmTitle}'s`, cards: jokers.gm },
    ...players.map(({ seat, jokers }) => ({ name: `${sight.names.seats[seat]}'s`, cards: jokers })),
  ].filter(({ cards }) => cards.length > 0);
  if (holders.length === 0) return null;
  return (
    <Section title="Jokers">
      <div className="flex flex-wrap gap-4">
        {holders.map(({ name, cards }) => (
          <div key={name} className="text-sm text-soft">
            <CardRow cards={cards} />
            {name}
          </div>
        ))}
      </div>
      <MovesOn seatView={sight} subjects={["joker"]} />
    </Section>
  );
}

export function Discards({ sight }: { sight: CurseSeatView }) {
  const { decks, gmDiscards } = sight.view;
  const rows = [
    ...decks.map(({ name, size, discards }) => ({
      title: `${name}: ${size} left to deal`,
      discards,
    })),
    { title: `The ${sight.gmTitle}'s deck`, discards: gmDiscards },
  ];
  return (
    <>
      {rows.map(({ title, discards }) => (
        <div key={title}>
          <p className="text-sm text-soft">{title}</p>
          {discards.length > 0 ? <CardList cards={discards} /> : "No discards"}
        </div>
      ))}
    </>
  );
}
