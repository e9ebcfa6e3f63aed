import { useState } from "react";
import { Button } from "@/components/ui/button";

/** A button that discards a draft. That can't be undone, so it takes two taps. */
export function Discard({ onDiscard, children }: { onDiscard: () => void; children: string }) {
  const [isAsking, setAsking] = useState(false);
  return (
    <Button
      small
      look={isAsking ? "danger" : "quiet"}
      onClick={isAsking ? onDiscard : () => setAsking(true)}
      onBlur={() => setAsking(false)}
    >
      {isAsking ? "Yes, throw away" : children}
    </Button>
  );
}
