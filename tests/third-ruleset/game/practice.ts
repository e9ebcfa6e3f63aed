import type { Script, Stage, Step } from "@/lib/engine/script";
import type { Move, State } from "./state";

export const practice: Script<State, Move> & { blurb: string } = {
  title: "Fog on the Ouse",
  blurb: "The ferry is in midstream, and the oars are yours.",
  seed: 1,
  options: { width: 10 },
  parts: { gm: "Gil", ida: "Ida", joe: "Joe" },
  *steps(stage: Stage<State>): Iterable<Step<State, Move>> {
    yield { by: "ida", do: "move", move: { type: "board", name: "Tansy" } };
    yield { by: "joe", do: "move", move: { type: "board", name: "Crake", cargo: "gunpowder" } };
    yield { by: "gm", do: "move", move: { type: "cast-off", river: "Brown, and rising." } };
    yield { by: "gm", do: "open-scene", title: "Midstream", body: "The near bank is gone." };
    yield {
      by: "ida",
      do: "move",
      move: { type: "row" },
      body: "Tansy pulls until her hands burn.",
      needs: { says: "a strong stroke", holds: ({ lastDie }) => lastDie === 6 },
    };
    yield { by: "joe", do: "post", body: `"${stage.state.width - stage.state.rowed} to go."` };
  },
};
