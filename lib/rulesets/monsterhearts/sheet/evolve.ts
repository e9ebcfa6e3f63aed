import type { Evolvers } from "../core/chapter";
import { withCharacter, withNpc, withPc } from "../core/update";
import type { SheetEvent } from "./events";

export const sheetEvolvers: Evolvers<SheetEvent> = {
  "strings-changed": ({ by, on, amount }, state) => {
    const old = state.strings.find((hold) => hold.by === by && hold.on === on);
    const hold = { by, on, count: (old?.count ?? 0) + amount };
    const strings = old
      ? state.strings.map((it) => (it === old ? hold : it))
      : [...state.strings, hold];
    return { ...state, strings: strings.filter(({ count }) => count !== 0) };
  },
  earned: ({ character, during, what }, state) => ({
    ...state,
    earned: [...state.earned, { scene: during, character, what }],
  }),
  "condition-gained": ({ character, condition }, state) =>
    withCharacter(state, character, ({ conditions }) => ({
      conditions: [...conditions, condition],
    })),
  "condition-cleared": ({ character, condition }, state) =>
    withCharacter(state, character, ({ conditions }) => ({
      conditions: conditions.filter((name) => name !== condition),
    })),
  "forward-gained": ({ character, forward }, state) =>
    withPc(state, character, ({ forwards }) => ({ forwards: [...forwards, forward] })),
  "harm-changed": ({ character, total }, state) =>
    withCharacter(state, character, () => ({ harm: total })),
  "darkest-entered": ({ character }, state) =>
    withPc(state, character, () => ({ isDarkest: true })),
  "darkest-left": ({ character }, state) => withPc(state, character, () => ({ isDarkest: false })),
  "edge-changed": ({ character, amount }, state) =>
    withNpc(state, character, ({ edge }) => ({ edge: edge + amount })),
  "gang-stirred": ({ character, helping }, state) =>
    withNpc(state, character, ({ gang }) => ({
      gang: gang && { ...gang, helping: helping ?? undefined },
    })),
};
