import type { ReactNode } from "react";
import type { Offer } from "@/lib/engine/offer";
import type { Sight } from "@/lib/games/sight";

export interface ScreenProps<View = unknown> {
  sight: Sight<View>;
  /** The HTML of the prologue's passages by key; during set-up, of every passage shown so far. */
  passages: Record<string, string>;
  /** The HTML of each character's history, by id. */
  histories: Record<string, string>;
}

/** The parts of the table that a ruleset draws. They are server components, and know no rules. */
export interface RulesetScreens<View = unknown> {
  /** Above the timeline until play starts. */
  Setup(props: ScreenProps<View>): ReactNode;
  /** In the turn panel: the Challenge or roll that is under way. */
  Stage(props: ScreenProps<View>): ReactNode;
  Mats(props: ScreenProps<View>): ReactNode;
  /** Whether those three show this optional move. The turn panel lists the ones that they don't. */
  places(offer: Offer, sight: Sight<View>): boolean;
}
