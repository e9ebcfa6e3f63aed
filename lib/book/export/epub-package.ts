import { escapeHtml } from "@/lib/prose/text";
import type { ExportContext } from "./context";

const XML = '<?xml version="1.0" encoding="UTF-8"?>';

export const CONTAINER = `${XML}
<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container">
<rootfiles><rootfile full-path="book/package.opf" media-type="application/oebps-package+xml" /></rootfiles>
</container>
`;

export function documentOf(title: string, body: string): string {
  return `${XML}
<!DOCTYPE html>
<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops" lang="en" xml:lang="en">
<head><title>${escapeHtml(title)}</title><link rel="stylesheet" href="book.css" /></head>
<body>
${body}
</body>
</html>
`;
}

/** `pages` are the XHTML files in reading order, the contents among them. */
export function packageOf(context: ExportContext, pages: string[], pictures: string[]): string {
  const { title, writers, game } = context.manuscript.titlePage;
  const item = (file: string, type: string, properties = ""): string =>
    `<item id="${file}" href="${file}" media-type="${type}"${properties && ` properties="${properties}"`} />`;
  const items = [
    item("book.css", "text/css"),
    item("cover.svg", "image/svg+xml", "cover-image"),
    ...pages.map((file) => item(file, "application/xhtml+xml", file === "nav.xhtml" ? "nav" : "")),
    ...pictures.map((file) => item(file, "image/jpeg")),
  ];
  return `${XML}
<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="id" xml:lang="en">
<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">
<dc:identifier id="id">urn:uuid:${context.gameId}</dc:identifier>
<dc:title>${escapeHtml(title)}</dc:title>
${writers && `<dc:creator>${escapeHtml(writers)}</dc:creator>`}
<dc:description>A story of ${escapeHtml(game.title)}</dc:description>
<dc:language>en</dc:language>
<meta property="dcterms:modified">${context.now.toISOString().slice(0, 19)}Z</meta>
<meta name="cover" content="cover.svg" />
</metadata>
<manifest>
${items.join("\n")}
</manifest>
<spine>
${pages.map((file) => `<itemref idref="${file}" />`).join("\n")}
</spine>
</package>
`;
}
