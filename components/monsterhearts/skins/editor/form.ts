import { mentions } from "@/lib/rulesets/monsterhearts/core/wording";
import type {
  Choice,
  CustomMove,
  Outcome,
  Perk,
  Result,
  Skin,
  Target,
} from "@/lib/rulesets/monsterhearts/skins/schema";
import type { Stat } from "@/lib/rulesets/monsterhearts/skins/stats";

/*
 * The editor's state for a Skin. It has the same paths as a Skin, so a validation fault maps to its
 * field. It also keeps the parts that are switched off, so changing a move's kind loses no text.
 * Stored drafts have this shape, so any new field must be optional.
 */

export interface ResultForm extends Outcome {
  hasChoice: boolean;
  choice: Choice;
}

export interface MoveForm {
  form: CustomMove["form"];
  name: string;
  text: string;
  target: Target;
  stat: Stat;
  strong: ResultForm;
  mixed: ResultForm;
  result: ResultForm;
  /** Whether an ability has its `result`. */
  isUsable: boolean;
  perk?: Perk;
  given?: boolean;
}

export interface SkinForm extends Omit<Skin, "moves"> {
  /** The `versionOf` the table's Skin that this is an edit of. */
  was?: string;
  moves: MoveForm[];
}

export const BLANK_OUTCOME: Outcome = { text: "", effects: [] };
export const BLANK_TIE: Skin["backstory"][number] = { text: "", youGain: 1, theyGain: 0 };

const BLANK_RESULT: ResultForm = {
  ...BLANK_OUTCOME,
  hasChoice: false,
  choice: { by: "you", pick: 1, options: [BLANK_OUTCOME, BLANK_OUTCOME] },
};

export const BLANK_MOVE: MoveForm = {
  form: "roll",
  name: "",
  text: "",
  target: "anyone",
  stat: "hot",
  strong: BLANK_RESULT,
  mixed: BLANK_RESULT,
  result: BLANK_RESULT,
  isUsable: false,
};

export const BLANK_SKIN: SkinForm = {
  name: "",
  pitch: "",
  stats: { hot: 1, cold: -1, volatile: -1, dark: 1 },
  moves: [BLANK_MOVE],
  picks: 1,
  sexMove: BLANK_OUTCOME,
  darkestSelf: { script: "", escape: "" },
  backstory: [],
  advances: ["stat", "own-move", "own-move", "other-move", "other-move", "gang"],
};

function resultForm(result: Result | undefined): ResultForm {
  const choice = result?.choice ?? BLANK_RESULT.choice;
  return { ...BLANK_OUTCOME, ...result, hasChoice: Boolean(result?.choice), choice };
}

function moveForm(move: CustomMove): MoveForm {
  const form = { ...BLANK_MOVE, ...move };
  return {
    ...form,
    strong: resultForm(move.form === "roll" ? move.strong : undefined),
    mixed: resultForm(move.form === "roll" ? move.mixed : undefined),
    result: resultForm(move.form === "roll" ? undefined : move.result),
    isUsable: move.form !== "roll" && Boolean(move.result),
  };
}

export function formOf(skin: Skin): SkinForm {
  return { ...skin, moves: skin.moves.map(moveForm) };
}

/**
 * Supplies a default sentence if there are effects or options, since printed Skins often give only
 * those.
 */
function resultOf({ text, effects, hasChoice, choice }: ResultForm, move: string): Result {
  const needsNoWords = text.trim() === "" && (hasChoice || effects.length > 0);
  return {
    text: needsNoWords ? `{you} uses ${move.trim()}.` : text,
    effects,
    ...(hasChoice && { choice }),
  };
}

function moveOf({
  form,
  stat,
  strong,
  mixed,
  result,
  isUsable,
  perk,
  ...named
}: MoveForm): CustomMove {
  const { name } = named;
  switch (form) {
    case "roll":
      return { form, ...named, stat, strong: resultOf(strong, name), mixed: resultOf(mixed, name) };
    case "trigger":
      return { form, ...named, result: resultOf(result, name) };
    case "ability":
      return {
        form,
        ...named,
        ...(isUsable && { result: resultOf(result, name) }),
        ...(perk && { perk }),
      };
  }
}

/** The Skin that a form describes, not yet checked. */
export function skinOf({ was, ...form }: SkinForm): Skin {
  return { ...form, moves: form.moves.map(moveOf) };
}

/** Effects that need no target, unless their `who` is "them". */
const NEED_NOBODY = [
  "condition",
  "clear-condition",
  "forward",
  "harm",
  "heal",
  "experience",
  "darkest",
  "price",
  "ask-mc",
];

/** Whether a move is aimed at nobody, and yet speaks of "them" or does something to them. */
export function lacksTarget(form: MoveForm): boolean {
  const move = moveOf(form);
  const results =
    move.form === "roll" ? [move.strong, move.mixed] : move.result ? [move.result] : [];
  const involvesThem = ({ text, effects }: Outcome): boolean =>
    mentions(text, "them") ||
    effects.some((it) => !NEED_NOBODY.includes(it.do) || ("who" in it && it.who === "them"));
  return (
    move.target === "none" &&
    results.some(
      ({ choice, ...outcome }) =>
        choice?.by === "them" || [outcome, ...(choice?.options ?? [])].some(involvesThem),
    )
  );
}
