import { Prose } from "./prose";

/** What only the GM reads, in the dashed border of all private text. */
export function PrivateNotes({ html }: { html: string }) {
  return (
    <div className="rounded-lg border border-dashed border-edge bg-sunk px-3 py-2">
      <p className="eyebrow">Your notes</p>
      <Prose html={html} className="text-base" />
    </div>
  );
}
