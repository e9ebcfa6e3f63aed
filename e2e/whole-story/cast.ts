import type { Person } from "../support/people";

// The cards are really shuffled, so nothing here may count on a particular draw. With three Scopes
// each the players draw the whole Resolution Deck, which always holds a card that kills.
const CHARACTERS: Record<string, { name: string; history: string; scopes: string[] }> = {
  Ana: {
    name: "Mara",
    history: "Lost a brother at the weir.",
    scopes: ["Nurse", "Climber", "Liar"],
  },
  Bo: { name: "Tobias", history: "Misses the radio.", scopes: ["Ferryman", "Boxer", "Cook"] },
  Cy: { name: "Wren", history: "Sixteen, and counting.", scopes: ["Runner", "Thief", "Singer"] },
};
export const characterOf = ({ name }: Person) =>
  CHARACTERS[name] ?? { name, history: "", scopes: [] };
