import type { Guide } from "@/lib/engine/guide";
import type { CurseEvent, CurseMove } from "../../chapters";
import type { CurseState, NarrationTopic } from "../../core/state";
import { WICK_PRICE } from "../../memory/wick";
import { you, YOU, type CurseBeat } from "./cast";
import { challenge, scope, spares, toldOf } from "./challenges";
import { FATES, goodbye, removal } from "./danger";
import { ending, epilogues } from "./ending";
import { award, candle, remembering } from "./mourning";
import { opening } from "./opening";

const posting: CurseBeat = {
  name: "posting",
  lesson: "Posting",
  steps: () => [],
  coach: (kind) =>
    kind === "spotlight"
      ? "You are Wren, the lamplighter. Tell Junie something, in a line or two, and post it. The other three seats are scripts, so nobody is watching."
      : undefined,
};

function telling(topic: NarrationTopic): string | undefined {
  switch (topic.of) {
    case "challenge":
      return topic.verdict && toldOf(topic.verdict);
    case "removal":
      return FATES[topic.condition];
    case "mishap":
      return "Something small drops off the trolley, and rolls away behind you for longer than it should.";
    case "entrance":
      return "Someone else is here: a stranger who saw the lamp, and came towards it.";
  }
}

export const curseGuide: Guide<CurseState, CurseMove, CurseEvent> = {
  inPlay:
    "Played with cards that you can see coming. Your character will probably die, and what the others remember of them is how the group wins.",
  pieces: [
    { code: "4♠", spoken: "four of spades" },
    { code: "K♥", spoken: "king of hearts" },
  ],
  blurb: "A sick child, a railway tunnel and one lamp. Not everyone will come out.",
  minutes: 10,
  edition: 1,
  opening,
  newcomer: YOU,
  beats: [
    posting,
    challenge,
    scope,
    ...spares,
    removal,
    goodbye,
    remembering,
    award,
    candle,
    ending,
  ],
  answer({ id, kind }, { state }) {
    const narration = state.narrations.find((it) => it.id === id);
    if (narration) return { body: telling(narration.telling) };
    // The rules leave the newcomer's own ideas to the GM, who lets them work.
    if (kind === "rate")
      return { move: { type: "wave-through", turn: id }, body: "That much, you manage." };
    if (kind === "write-out")
      return { body: "Not here, and not yet. Somebody has to hold the lamp." };
    return undefined;
  },
  // The candle has its own beat, and the story is over before a new character could matter.
  skips: ["candle", "character"],
  leastAward(stage) {
    const { memory, wick, choice } = you(stage);
    return wick > 0 || choice ? 0 : WICK_PRICE - memory;
  },
  epilogues,
};
