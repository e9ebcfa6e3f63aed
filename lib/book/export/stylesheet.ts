/** For e-readers, which choose their own font, size and colours, and support only older CSS. */
export const STYLESHEET = `
body { line-height: 1.5; overflow-wrap: break-word; }
h1, h2, h3 { font-weight: normal; line-height: 1.2; text-align: center; page-break-after: avoid; }
h1 { font-size: 2.6em; margin: 0 0 0.8em; }
h2 { font-size: 1.7em; margin: 0 0 1.4em; }
h3 { font-size: 1.1em; font-style: italic; margin: 2em 0 0.7em; }
p { margin: 0; orphans: 2; widows: 2; }
p + p, .text + .text > p:first-child, .apart + .text > p:first-child,
.sentence + .text > p:first-child, .text + .sentence { text-indent: 1.4em; }
img { display: block; max-width: 100%; margin: 1em auto; }
hr { border: 0; border-top: 1px solid; width: 3em; margin: 2em auto; }
blockquote, details { margin: 1em 1.4em; }
summary { font-style: italic; }
.attribution { font-size: 0.8em; font-weight: bold; page-break-after: avoid; }
.attribution + p { text-indent: 0; }
nav ol { list-style: none; padding-left: 1.4em; }
nav a { color: inherit; text-decoration: none; }
.title-page { padding: 25% 0; text-align: center; }
.title-page p { margin-top: 0.8em; text-indent: 0; }
.page { padding-top: 4em; page-break-before: always; }
.label, .name, .cue {
  font-size: 0.8em; font-style: normal; letter-spacing: 0.14em; text-transform: uppercase;
}
.label { margin-bottom: 1em; text-align: center; }
.name { font-weight: bold; margin-top: 2.6em; }
.likeness img { width: 6em; }
p.likeness + p { text-indent: 0; }
.apart, p.cue { margin-top: 1.2em; text-indent: 0; page-break-after: avoid; }
.bridge { margin: 1.2em 1.4em; font-style: italic; }
.bridge em { font-style: normal; }
.sentence, .gloss, .saying { font-style: italic; }
p.gloss { margin: 0.4em 0 1em 25%; font-size: 0.85em; text-align: right; text-indent: 0; }
p.play {
  margin: 0.6em 0 0.6em 1.6em; padding-left: 0.8em; border-left: 1px solid;
  font-family: sans-serif; font-size: 0.8em; text-indent: 0;
}
p.play + p.play { margin-top: -0.6em; }
.saying { text-align: center; }
.saying p + p { margin-top: 0.5em; text-indent: 0; }
.saying em { font-style: normal; }
.saying li { text-align: left; }
p.speaker { font-size: 0.8em; font-style: normal; text-indent: 0; }
p.colophon { margin-top: 6em; font-size: 0.8em; text-align: center; text-indent: 0; }
`;

/** Added to `STYLESHEET` in the HTML download. */
export const BROWSER_STYLESHEET = `
:root { color-scheme: light dark; }
body { max-width: 33em; margin: 0 auto; padding: 0 1.2em 4em; font: 1.15em/1.65 Literata, Georgia, serif; }
@media screen {
  body { background: #f5eee0; color: #261f16; }
  .spoiler:not(:focus-within) { background: #72654f; color: transparent; forced-color-adjust: none; }
  .spoiler:not(:focus-within) * { color: inherit; pointer-events: none; }
  .spoiler:not(:focus-within) img { background: #72654f; filter: contrast(0); }
}
@media screen and (prefers-color-scheme: dark) { body { background: #14110d; color: #ece3d2; } }
@media print { body { font-size: 11pt; } details::details-content { content-visibility: visible; } }
`;
