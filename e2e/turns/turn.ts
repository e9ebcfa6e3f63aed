/** A game that is waiting for one kind of decision. e2e/turns.spec.ts holds each to its budgets. */
export interface PreparedTurn {
  /** Such as "removal: declare". */
  name: string;
  who: { userId: string; gameId: string };
  /** What follows "Your turn to" in the decision's heading. */
  task: RegExp;
  /** The name of the button that gives the default answer. */
  button: string | RegExp;
  /** Typed into the decision's first box, if it can't be answered without words. */
  words?: string;
  /** The one further control that the default answer needs first, by its label. */
  tapFirst?: string | RegExp;
  /** In place of `tapFirst`: the button of a move that must be made first, within the same turn. */
  sendFirst?: string;
  /** The label of a line that has to be typed. */
  fillFirst?: string;
  /** Whether the move is final, so that its button takes a second tap. */
  confirms?: boolean;
}
