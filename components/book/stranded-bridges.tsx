import { Panel } from "@/components/ui/panel";
import type { Bridge } from "@/lib/book/editor-view";
import { BridgeForm } from "./bridge-form";

/** The GM's texts that have lost their place in the book, to be copied or removed. */
export function StrandedBridges({ bridges }: { bridges: Bridge[] }) {
  if (bridges.length === 0) return null;
  return (
    <Panel title="No longer in the book">
      <p className="text-soft">This text of yours stood before a move that was taken back.</p>
      {bridges.map(({ subject, bridge }) => (
        <div key={subject} className="flex flex-wrap justify-end border-t border-line pt-3">
          <p dir="auto" className="w-full font-book whitespace-pre-wrap">
            {bridge}
          </p>
          <BridgeForm subject={subject} saved={bridge} isAlone />
        </div>
      ))}
    </Panel>
  );
}
