import type { Writing } from "@/lib/timeline/draft-record";
import { Preview } from "./preview";

/** A draft that is in no box, to be read or copied. */
export function DraftWords({ draft: { body, aim } }: { draft: Writing }) {
  const asTyped = (
    <p className="font-book wrap-anywhere whitespace-pre-wrap [unicode-bidi:plaintext]">{body}</p>
  );
  return (
    <div className="max-h-48 overflow-y-auto" tabIndex={0}>
      <Preview body={body} fallback={asTyped} />
      {aim?.picture && <i className="block font-book">A picture: {aim.picture.description}</i>}
    </div>
  );
}
