import type { Effect } from "@/lib/rulesets/monsterhearts/skins/schema";

/** Every effect, as a printed sheet would say it, under the heading where one would look for it. */
export const EFFECT_MENU: Record<string, Record<string, Effect>> = {
  Strings: {
    "Gain a String on them": { do: "gain-string", who: "you" },
    "They gain a String on you": { do: "gain-string", who: "them" },
    "Lose a String on them": { do: "lose-string", who: "you" },
    "They lose a String on you": { do: "lose-string", who: "them" },
    "Gain a String, if they hold none on you": { do: "seize-string" },
    "They lose a String on someone else": { do: "cut-string" },
  },
  Conditions: {
    "They get a Condition": { do: "condition", who: "them" },
    "You get a Condition": { do: "condition", who: "you" },
    "You remove a Condition": { do: "clear-condition", who: "you" },
    "They remove a Condition": { do: "clear-condition", who: "them" },
    "Remove a Condition of yours or theirs": { do: "clear-condition", who: "either" },
  },
  Rolls: {
    "You get a Forward (+1)": { do: "forward", who: "you" },
    "They get a Forward (+1)": { do: "forward", who: "them" },
    "They must Hold Steady": { do: "hold-steady" },
    "They take −2 on their roll": { do: "hinder" },
    "An NPC fails outright": { do: "foil" },
    "An NPC is at an Advantage": { do: "advantage" },
    "An NPC is at a Disadvantage": { do: "disadvantage" },
  },
  Harm: {
    "They take harm": { do: "harm", who: "them", amount: 1 },
    "You take harm": { do: "harm", who: "you", amount: 1 },
    "You heal": { do: "heal", who: "you", amount: 1 },
    "They heal": { do: "heal", who: "them", amount: 1 },
    "Their violence turns on you": { do: "draw-violence" },
  },
  Experience: {
    "You mark experience": { do: "experience", who: "you" },
    "They mark experience": { do: "experience", who: "them" },
    "Offer them experience for a favour": { do: "offer" },
  },
  "The story": {
    "You become your Darkest Self": { do: "darkest", who: "you" },
    "They become their Darkest Self": { do: "darkest", who: "them" },
    "They do as you ask": { do: "comply" },
    "The MC names a price": { do: "price" },
    "The MC answers or tells what happens": { do: "ask-mc" },
  },
};

const EFFECTS = Object.values(EFFECT_MENU).flatMap((group) => Object.entries(group));

function whoOf(effect: Effect): string | undefined {
  return "who" in effect ? effect.who : undefined;
}

export function menuName(effect: Effect): string | undefined {
  return EFFECTS.find(([, it]) => it.do === effect.do && whoOf(it) === whoOf(effect))?.[0];
}

/**
 * The effect with this menu name. Changing only its target keeps its details, such as a Condition's
 * name.
 */
export function changedTo(name: string, effect: Effect): Effect {
  const picked = EFFECTS.find(([it]) => it === name)?.[1] ?? effect;
  return picked.do === effect.do && "who" in picked
    ? ({ ...effect, who: picked.who } as Effect)
    : picked;
}
