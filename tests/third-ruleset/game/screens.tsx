import type { ReactNode } from "react";
import type { RulesetPage, RulesetScreens, ScreenProps } from "@/components/table/screens";
import { count, phraseText } from "@/lib/engine/phrase";
import type { Sight, TurnSight } from "@/lib/games/sight";
import { RIVER } from "./state";
import type { View } from "./view";

function nameOf(sight: Sight<View>, character: string): string {
  return phraseText([{ character }], sight.names);
}

function Setup({ sight }: ScreenProps<View>): ReactNode {
  const ashore = sight.seats.filter(({ role, character }) => role === "player" && !character);
  return <p>{`The ${sight.gmTitle} waits for ${count(ashore.length, "passenger")}.`}</p>;
}

function Stage({ sight: { view } }: ScreenProps<View>): ReactNode {
  return <p>{`${count(view.lengthsLeft, "length")} to go.`}</p>;
}

function Mats({ sight, histories }: ScreenProps<View>): ReactNode {
  return sight.view.passengers.map(({ character, declared }) => {
    const cargo = character === sight.me.character ? sight.view.myCargo : declared;
    return (
      <section key={character}>
        <h3>{`${nameOf(sight, character)}, with ${cargo ?? "a closed trunk"}`}</h3>
        <div dangerouslySetInnerHTML={{ __html: histories[character] ?? "" }} />
      </section>
    );
  });
}

function Exhibit({ sight, turn }: { sight: Sight<View>; turn: TurnSight }): ReactNode {
  if (turn.kind !== "oars" || turn.seatId !== sight.me.id) return null;
  const task = phraseText(turn.task, sight.names);
  return <p>{`${count(sight.view.hoursLeft, "hour")} of light in which to ${task}.`}</p>;
}

const chart: RulesetPage<View> = {
  title: "Chart",
  isFor: (sight: Sight<View>): boolean => sight.me.role === "gm",
  Page: ({ sight, passages }): ReactNode => (
    <article>
      <h2>{`A chart for ${sight.game.title}`}</h2>
      <div dangerouslySetInnerHTML={{ __html: passages[RIVER] ?? "" }} />
    </article>
  ),
};

export const ferryScreens: RulesetScreens<View> = {
  Setup,
  Stage,
  Mats,
  Exhibit,
  pages: { chart },
  places: () => false,
};
