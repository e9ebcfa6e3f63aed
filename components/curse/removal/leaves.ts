// One module, so that lazy.tsx loads them all as one script.
export { Board } from "./board";
export { OwnFate } from "./fate-cards";
export { FateForm } from "./fate-form";
export { GiveForm } from "./give-form";
export { LayForm } from "./lay-form";
export { MeaningForm } from "./meaning-form";
export { Deck, Odds } from "./odds";
export { SpendForm } from "./spend-form";
export { TradeForm } from "./trade-form";
