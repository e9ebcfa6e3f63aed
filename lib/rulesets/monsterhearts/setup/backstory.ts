import { oneOf, prose } from "@/lib/engine/fields";
import { say, type Phrase } from "@/lib/engine/phrase";
import type { CharacterId } from "@/lib/engine/seats";
import { characterOptions, NOBODY } from "../core/fields";
import { byPc } from "../core/handlers";
import { findCharacter, othersThan, pcsOf } from "../core/lookup";
import { offer, putOff } from "../core/offers";
import { passageKey, READ_BY_ALL } from "../core/passages";
import type { RequestPrompts } from "../core/prompts";
import { noSuchCharacter, STALE } from "../core/refusals";
import { findRequest } from "../core/requests";
import { skinOf } from "../core/shelf";
import type { Pc, State } from "../core/state";
import { fillIn, strings } from "../core/wording";
import { askHighlights } from "../experience/highlights";
import { changeStrings } from "../sheet/strings";
import type { SetupContext } from "./events";
import type { SetupHandlers, SetupOffer } from "./moves";

const RULE = "skin.start";
const LINES = ["first", "second", "third"] as const;

export function askBackstory(context: SetupContext, pc: Pc): void {
  if (!pc.hasBackstory) context.request(pc.seat, { kind: "backstory", character: pc.id });
}

export const backstoryHandlers = {
  "settle-backstory": byPc((context, move, pc) => {
    const { state } = context;
    if (pc.hasBackstory) return STALE;
    const ties = skinOf(state, pc.origin).backstory.flatMap((tie, at) => {
      if (tie.everyone) {
        const others = pcsOf(state).filter((it) => it !== pc);
        return others.map(({ id }) => ({ ...tie, other: id }));
      }
      const other = move[LINES[at] ?? "first"];
      return other === null ? [] : [{ ...tie, other }];
    });
    if (ties.some(({ other }) => other === pc.id || !findCharacter(state, other))) {
      return noSuchCharacter("somebody else", RULE);
    }
    context.record({
      type: "backstory-settled",
      character: pc.id,
      ties: ties.map(({ text, other }) => ({ text, other })),
      isWritten: context.write(passageKey("backstory", pc.id), move.story),
    });
    for (const { other, youGain, theyGain } of ties) {
      changeStrings(context, pc.id, other, youGain);
      changeStrings(context, other, pc.id, theyGain);
    }
    context.close(findRequest(state, "backstory", pc.id));
    askHighlights(context);
  }),
} satisfies SetupHandlers;

export function backstoryOffers(state: State, pc: Pc): SetupOffer[] {
  if (pc.hasBackstory) return [];
  const others = othersThan(state, pc.id);
  const options = [...characterOptions(others), NOBODY];
  const picked: Record<string, CharacterId | null> = {};
  const fields = skinOf(state, pc.origin).backstory.flatMap((tie, at) => {
    const { text, youGain, theyGain, everyone } = tie;
    if (everyone) return [];
    const name = LINES[at] ?? "first";
    picked[name] = others[at % others.length]?.id ?? null;
    const gains = [
      youGain > 0 && `You gain ${strings(youGain)} on them.`,
      theyGain > 0 && `They gain ${strings(theyGain)} on you.`,
    ];
    const label = fillIn(text.replace(/^\{them\}/, "Someone"), {
      you: { character: pc.id },
      them: "someone",
    });
    return oneOf(name, label, options, { hint: [`Who? ${gains.filter(Boolean).join(" ")}`] });
  });
  const story = prose("story", "How it happened", {
    optional: true,
    placeholder: "This opens the book.",
    ...READ_BY_ALL,
  });
  return [
    offer(
      "sheet:backstory",
      "Settle the backstory",
      RULE,
      { type: "settle-backstory", ...picked },
      [...fields, story],
      { turnId: findRequest(state, "backstory", pc.id)?.id },
    ),
  ];
}

export const backstoryPrompts: RequestPrompts<"backstory", SetupOffer> = {
  backstory: {
    turn: ({ id, character }) => ({
      task: say`settle the backstory of ${{ character }}`,
      help: [
        "Say whom each line is about. That deals the first Strings: a String is a hold on someone, to spend on rolls and favours.",
      ],
      rule: RULE,
      // The turn is about a sheet, so it belongs to no scene.
      scene: undefined,
      default: { type: "put-off", turn: id },
    }),
    offers: ({ id }) => [putOff(id, "Later", RULE)],
  },
};

export function prologue({ backstories }: State): { heading: Phrase; passage: string }[] {
  return backstories.map((character) => ({
    heading: [{ character }],
    passage: passageKey("backstory", character),
  }));
}
