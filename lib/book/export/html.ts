import { escapeHtml } from "@/lib/prose/text";
import { PARTS } from "../wording";
import { contentsList } from "./contents";
import type { ExportContext } from "./context";
import { portable, type PortableOptions } from "./portable";
import { BROWSER_STYLESHEET, STYLESHEET } from "./stylesheet";

/** The file runs nothing and fetches nothing, wherever it is opened. */
const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

/** The book as one HTML file, with its pictures inside. */
export async function* writeHtml({
  manuscript,
  origin,
  picture,
}: ExportContext): AsyncGenerator<string> {
  const options: PortableOptions = {
    origin,
    async placePicture(id) {
      const found = await picture(id);
      return (
        found && `data:${found.mediaType};base64,${Buffer.from(found.bytes).toString("base64")}`
      );
    },
  };
  const contents = contentsList(manuscript.contents, (anchor) => `#${anchor}`);
  yield `<!doctype html>
<html lang="${manuscript.titlePage.language}">
<head>
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<meta http-equiv="Content-Security-Policy" content="${POLICY}" />
<title>${escapeHtml(manuscript.titlePage.title)}</title>
<style>${STYLESHEET}${BROWSER_STYLESHEET}</style>
</head>
<body>
<main>
${manuscript.opening}${contents && `<nav class="page"><h2>${PARTS.contents}</h2>${contents}</nav>\n`}`;
  for await (const { xhtml } of manuscript.parts) yield* portable(xhtml, options);
  yield "</main>\n</body>\n</html>\n";
}
