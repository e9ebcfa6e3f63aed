import { PassThrough, Readable } from "node:stream";
import { ZipFile } from "yazl";

export interface ZippedFile {
  path: string;
  content: string | Uint8Array;
  /** Stored uncompressed, with its size in its header. */
  isStored?: boolean;
}

/** Streams a zip, asking for each file only once the previous one is being written. */
export async function* zip(
  files: AsyncIterable<ZippedFile>,
  mtime: Date,
): AsyncGenerator<Uint8Array> {
  const archive = new ZipFile();
  const output = archive.outputStream.pipe(new PassThrough());
  const fail = (error: Error): void => void output.destroy(error);
  archive.on("error", fail);

  /** `addBuffer` writes without waiting, so a slow reader would leave every picture in memory. */
  function caughtUp(): Promise<void> {
    if (output.destroyed || !output.writableNeedDrain) return Promise.resolve();
    return new Promise((resolve) => {
      const done = (): void => {
        output.off("drain", done).off("close", done);
        resolve();
      };
      output.on("drain", done).on("close", done);
    });
  }

  async function feed(): Promise<void> {
    for await (const { path, content, isStored } of files) {
      const bytes = Buffer.from(content);
      const options = { mtime, forceDosTimestamp: true, compress: !isStored };
      if (isStored) {
        archive.addBuffer(bytes, path, options);
        await caughtUp();
      } else {
        await new Promise<void>((reached) => {
          archive.addReadStreamLazy(path, options, (give) => {
            give(null, Readable.from([bytes]));
            reached();
          });
        });
      }
      if (output.destroyed) return;
    }
    archive.end();
  }
  feed().catch(fail);
  yield* output;
}
