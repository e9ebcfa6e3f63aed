/* Mail programs ignore style sheets and variables, so every style is written on its element. */

export const PAGE_BACKGROUND = "#efe6d4";
export const CARD_BACKGROUND = "#fbf6ea";
export const TEXT_COLOUR = "#2a2119";
export const MUTED_COLOUR = "#6b5c49";
export const BORDER_COLOUR = "#d9ccb2";

/** The colours for each ruleset's `accent`. `text` also colours lines. */
export const ACCENTS = {
  amber: { button: "#e9a23b", text: "#8a4b08" },
  rose: { button: "#f283aa", text: "#a3174f" },
};

export type AccentColours = (typeof ACCENTS)["amber"];

export const SERIF = "font-family:Georgia,'Times New Roman',serif";
export const SANS = "font-family:'Segoe UI',Helvetica,Arial,sans-serif";

export const PROSE = `${SERIF};font-size:17px;line-height:1.55;color:${TEXT_COLOUR}`;
export const SMALL = `${SANS};font-size:14px;line-height:1.5;color:${MUTED_COLOUR}`;
export const LABEL = `${SANS};font-size:12px;font-weight:600;letter-spacing:.08em;text-transform:uppercase`;

/** Four colours, so that no two suits differ by shape alone. */
export const SUIT_COLOURS: Record<string, string> = {
  "♥": "#b3261e",
  "♦": "#1d5a9e",
  "♣": "#22693a",
  "♠": TEXT_COLOUR,
};
