import type { Writing } from "@/lib/timeline/draft-record";

/** A draft that is in no box, to be read or copied. */
export function DraftWords({ draft: { body, aim } }: { draft: Writing }) {
  return (
    <p
      className="max-h-48 overflow-y-auto font-book wrap-anywhere whitespace-pre-wrap [unicode-bidi:plaintext]"
      tabIndex={0}
    >
      {body}
      {aim?.picture && <i className="block">A picture: {aim.picture.description}</i>}
    </p>
  );
}
