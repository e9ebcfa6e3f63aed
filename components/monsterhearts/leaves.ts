// One module, so that lazy.tsx loads them all as one script.
export { AskedMove, StoryMove } from "./roll/move-picker";
export { StringsForm } from "./roll/strings-form";
export { ChoiceForm } from "./turns/choice-form";
export { WaysForm } from "./turns/ways-form";
