import type { Script, Stage, Step } from "@/lib/engine/script";
import type { SentMove } from "../chapters";
import type { State } from "../core/state";
import { CORAL, IDRIS, MC, YOU } from "./cast";

const ORIGINAL = "First Nell";

const CAST = {
  [YOU]: {
    name: "Nell",
    skin: "understudy",
    stat: "cold",
    moves: ["Behind the Glass", "Off Script"],
    look: "Twenty-four today. She parts her hair on the other side now.",
    ties: ["Coral", ORIGINAL],
    story: "Nell was a reflection until last January, when the woman she reflected looked away.",
  },
  [IDRIS]: {
    name: "Idris",
    skin: "omen",
    stat: "dark",
    moves: ["Foretell", "Told You So"],
    look: "A postgraduate of twenty-six, who keeps his coat on at parties.",
    ties: ["Nell", "Coral"],
    story: "Idris told the first Nell to stay away from mirrors. He has never mentioned it since.",
  },
  [CORAL]: {
    name: "Coral",
    skin: "ember",
    stat: "hot",
    moves: ["Flare", "Hearth"],
    look: "Twenty-five, and Nell’s oldest friend. She has never needed matches.",
    ties: ["Idris", "Nell"],
    story: "Coral had nearly given up on Nell. Then, about a year ago, Nell started listening.",
  },
} as const;

function* steps(stage: Stage<State>): Iterable<Step<State, SentMove>> {
  for (const [by, { name, skin, stat, moves, look }] of Object.entries(CAST)) {
    const move = { type: "make-character", name, stat, look } as const;
    yield { by, do: "move", subject: `skin:${skin}`, move: { ...move, moves: [...moves] } };
  }
  const look = "She has spent a year in spoons and shop windows, watching you do it better.";
  yield { by: MC, do: "move", move: { type: "add-npc", name: ORIGINAL, look } };
  yield { by: MC, do: "move", move: { type: "begin-play" } };
  for (const [by, { ties, story }] of Object.entries(CAST)) {
    const [first, second] = ties.map((name) => stage.character(name));
    yield { by, do: "move", move: { type: "settle-backstory", first, second, story } };
  }
  for (const { id, seat, kind } of stage.state.requests) {
    const by = [MC, ...Object.keys(CAST)].find((part) => stage.seat(part) === seat);
    if (by && kind === "highlight") yield { by, do: "move", subject: id, move: { type: kind } };
  }
  yield {
    by: MC,
    do: "open-scene",
    title: "The kitchen",
    body: [
      "You used to be Nell’s reflection. A year ago she looked away at the wrong moment, and you have had her room, her degree and her friends ever since. Everyone says how well you seem.",
      "Tonight is her birthday. You are rinsing a glass at the sink when you notice that the woman in the black window isn’t rinsing hers. She breathes on the pane, and writes in the mist, backwards, so that you can read it: MY TURN.",
    ].join("\n\n"),
  };
  yield {
    by: IDRIS,
    do: "post",
    body: "Idris is by the fridge with his coat on. He looks at the window, and then at the clock.",
  };
  yield {
    by: CORAL,
    do: "post",
    body: "Coral backs in with the cake, lighting the candles with her fingertip. She stops halfway. “Nell? You’ve gone grey. What is it?”",
  };
}

export const opening: Script<State, SentMove> = {
  title: "Many Happy Returns",
  seed: 7,
  parts: { [MC]: "Gil", [YOU]: "Guest", [IDRIS]: "Bo", [CORAL]: "Cy" },
  steps,
};
