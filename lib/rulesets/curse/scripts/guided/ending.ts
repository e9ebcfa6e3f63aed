import { whyNotAchieved } from "../../running-the-game/ending";
import { GM, paragraphs } from "../steps/direction";
import { isLost, MAGS, you, type CurseBeat, type Stage } from "./cast";

function lightsOf(stage: Stage): string {
  if (you(stage).choice === "curse")
    return "One small flame stands on the rail. It is one more than there was.";
  return isLost(stage)
    ? "The wheels have stopped, and the dynamo with them. The lamp stays lit. Mags looks at it for a long moment, and says thank you."
    : "Two small flames stand on the rail, with the whole dark of the hill behind them. Neither goes out.";
}

export const ending: CurseBeat = {
  name: "ending",
  lesson: "The book",
  *steps(stage) {
    const isAchieved = !whyNotAchieved(stage.state);
    const body = isAchieved
      ? paragraphs(
          lightsOf(stage),
          "Someone at Harker’s Cross has seen the light, and is running up the line in a dressing gown, with a black bag.",
        )
      : "Nobody can bring themselves to take the handle. The sun is well up before the trolley creeps into Harker’s Cross, and the doctor has gone on her rounds. It will be a long day, and a near thing.";
    const move = { type: "end-story", ending: isAchieved ? "achieved" : "failed" } as const;
    yield { by: GM, do: "move", move, body };
  },
  coach: () => undefined,
};

export function epilogues(stage: Stage): Record<string, string> {
  const lamp = isLost(stage) ? " She keeps the lamp, and learns how the dynamo works." : "";
  return {
    [MAGS]: `Mags never prays again. On bad nights she says the stations.${lamp}`,
    [GM]: "The fever breaks on the third day. In the spring, Junie walks up to the mouth of the tunnel in a cap too big for her, and stands there for a while. She still has the leaf. It is good for one more journey.",
  };
}
