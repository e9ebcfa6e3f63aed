/*
 * A PostCSS step. A face that arrives late rewraps every line under the reader's eyes, so the Latin
 * ones, which app/fonts.ts preloads, are used at once or not until the next page.
 */

/** @returns {import("postcss").Plugin} */
const optionalFonts = () => ({
  postcssPlugin: "optional-fonts",
  AtRule: {
    "font-face"(face) {
      if (!face.toString().includes("-latin-wght-")) return;
      face.walkDecls("font-display", (display) => void (display.value = "optional"));
    },
  },
});
optionalFonts.postcss = true;

module.exports = optionalFonts;
