import { logError } from "@/lib/platform/log";
import type { Services } from "@/lib/platform/services";
import type { Edition } from "../edition";
import { readPrintedPicture } from "../pictures";
import type { ExportContext } from "./context";
import { writeEpub } from "./epub";
import { writeHtml } from "./html";
import { readManuscript } from "./manuscript";
import { writeMarkdown } from "./markdown";

interface Format {
  mediaType: string;
  write(context: ExportContext): AsyncGenerator<string | Uint8Array>;
}

const FORMATS = new Map<string, Format>([
  ["story.epub", { mediaType: "application/epub+zip", write: writeEpub }],
  ["story.html", { mediaType: "text/html; charset=utf-8", write: writeHtml }],
  ["story.md", { mediaType: "text/markdown; charset=utf-8", write: writeMarkdown }],
]);

/** The book as `story.epub`, `story.html` or `story.md`, streamed. Any other file is not found. */
export async function downloadBook(
  services: Pick<Services, "settings" | "now">,
  edition: Edition,
  file: string,
): Promise<Response> {
  const format = FORMATS.get(file);
  if (!format) return new Response("The book doesn't come in that format.", { status: 404 });
  const { id: gameId, title } = edition.table.game;
  const chunks = format.write({
    manuscript: await readManuscript(edition),
    gameId,
    accent: edition.table.ruleset.accent,
    origin: services.settings.origin,
    now: services.now(),
    picture: (id) => readPrintedPicture(edition, id),
  });
  return new Response(streamOf(chunks, gameId), {
    headers: {
      "Content-Type": format.mediaType,
      "Content-Disposition": attachment(file, title),
      "Cache-Control": "private, no-store",
      "X-Robots-Tag": "noindex",
    },
  });
}

/** Only letters and digits of the title reach the header. */
function attachment(file: string, title: string): string {
  const name = title.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu)?.join("-") ?? "story";
  const titled = encodeURIComponent(file.replace("story", name));
  return `attachment; filename="${file}"; filename*=UTF-8''${titled}`;
}

/** A failure breaks the connection, so that half a book is never taken for a whole one. */
function streamOf(
  chunks: AsyncGenerator<string | Uint8Array>,
  gameId: string,
): ReadableStream<Uint8Array> {
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await chunks.next().catch((error: unknown) => {
        logError("a download broke off", error, { gameId });
        throw error;
      });
      if (done) controller.close();
      else controller.enqueue(typeof value === "string" ? Buffer.from(value) : value);
    },
    cancel: async () => void (await chunks.return(undefined)),
  });
}
