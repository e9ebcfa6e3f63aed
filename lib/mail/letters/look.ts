/* Mail programs ignore style sheets and variables, so every style is written on its element. */

export const DESK = "#efe6d4";
export const PAPER = "#fbf6ea";
export const INK = "#2a2119";
export const FADED = "#6b5c49";
export const RULE = "#d9ccb2";

/** The one light, by a ruleset's accent: `fill` is for the button, and `flame` for text and lines. */
export const LIGHTS = {
  amber: { fill: "#e9a23b", flame: "#8a4b08" },
  rose: { fill: "#f283aa", flame: "#a3174f" },
};

export type Light = (typeof LIGHTS)["amber"];

export const BOOK = "font-family:Georgia,'Times New Roman',serif";
export const SANS = "font-family:'Segoe UI',Helvetica,Arial,sans-serif";

export const PROSE = `${BOOK};font-size:17px;line-height:1.55;color:${INK}`;
export const SMALL = `${SANS};font-size:14px;line-height:1.5;color:${FADED}`;
export const LABEL = `${SANS};font-size:12px;font-weight:600;letter-spacing:.08em;text-transform:uppercase`;

/** Four colours, so that no two suits differ by shape alone. */
export const SUIT_COLOURS: Record<string, string> = {
  "♥": "#b3261e",
  "♦": "#1d5a9e",
  "♣": "#22693a",
  "♠": INK,
};
