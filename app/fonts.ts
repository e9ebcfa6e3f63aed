import "@fontsource-variable/literata/wght.css";
import "@fontsource-variable/literata/wght-italic.css";
import "@fontsource-variable/source-sans-3/wght.css";
import bookItalic from "@fontsource-variable/literata/files/literata-latin-wght-italic.woff2";
import book from "@fontsource-variable/literata/files/literata-latin-wght-normal.woff2";
import sans from "@fontsource-variable/source-sans-3/files/source-sans-3-latin-wght-normal.woff2";
import { preload } from "react-dom";

/**
 * These fonts are never swapped in after the first paint (see scripts/optional-fonts.cjs). Without
 * a preload, even a cached one would arrive too late.
 */
export function preloadFonts(): void {
  for (const url of [book, bookItalic, sans]) preload(url, { as: "font", type: "font/woff2" });
}
