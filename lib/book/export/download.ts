import { logError } from "@/lib/platform/log";
import type { Services } from "@/lib/platform/services";
import type { Edition } from "../edition";
import { readPrintedPicture } from "../pictures";
import type { ExportContext } from "./context";
import { writeEpub } from "./epub";
import { writeHtml } from "./html";
import { readManuscript } from "./manuscript";
import { writeMarkdown } from "./markdown";
import { rememberedFile, remembering } from "./recent-files";
import { versionOf } from "./version";

interface Format {
  mediaType: string;
  write(context: ExportContext): AsyncGenerator<string | Uint8Array>;
}

const FORMATS = new Map<string, Format>([
  ["story.epub", { mediaType: "application/epub+zip", write: writeEpub }],
  ["story.html", { mediaType: "text/html; charset=utf-8", write: writeHtml }],
  ["story.md", { mediaType: "text/markdown; charset=utf-8", write: writeMarkdown }],
]);

/**
 * The book as `story.epub`, `story.html` or `story.md`, streamed. Any other file is not found.
 * `held` is the request's `If-None-Match`.
 */
export async function downloadBook(
  services: Pick<Services, "settings" | "now">,
  edition: Edition,
  file: string,
  held: string | null = null,
): Promise<Response> {
  const format = FORMATS.get(file);
  if (!format) return new Response("The book doesn't come in that format.", { status: 404 });
  const { id: gameId, title, kind } = edition.table.game;
  const version = versionOf(edition, file, services.now());
  const caching = {
    ETag: `W/"${version}"`,
    // A writer can take their words back at any time, so a copy is checked before each use.
    "Cache-Control": kind === "sample" ? "public, max-age=3600" : "private, no-cache",
  };
  if (held?.includes(version)) return new Response(null, { status: 304, headers: caching });

  const body =
    rememberedFile(version) ??
    streamOf(remembering(version, format.write(await contextOf(services, edition))), gameId);
  return new Response(body, {
    headers: {
      ...caching,
      "Content-Type": format.mediaType,
      "Content-Disposition": attachment(file, title),
      "X-Robots-Tag": "noindex",
    },
  });
}

async function contextOf(
  services: Pick<Services, "settings" | "now">,
  edition: Edition,
): Promise<ExportContext> {
  return {
    manuscript: await readManuscript(edition),
    gameId: edition.table.game.id,
    accent: edition.table.ruleset.accent,
    origin: services.settings.origin,
    now: services.now(),
    picture: (id) => readPrintedPicture(edition, id),
  };
}

/** Only letters and digits of the title reach the header. */
function attachment(file: string, title: string): string {
  const name = title.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu)?.join("-") ?? "story";
  const titled = encodeURIComponent(file.replace("story", name));
  return `attachment; filename="${file}"; filename*=UTF-8''${titled}`;
}

/** A failure breaks the connection, so that half a book is never taken for a whole one. */
function streamOf(chunks: AsyncGenerator<Uint8Array>, gameId: string): ReadableStream<Uint8Array> {
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await chunks.next().catch((error: unknown) => {
        logError("a download broke off", error, { gameId });
        throw error;
      });
      if (done) controller.close();
      else controller.enqueue(value);
    },
    cancel: async () => void (await chunks.return(undefined)),
  });
}
