import { useState } from "react";
import { Button } from "@/components/ui/button";

/** Nothing brings words back once they are thrown away, so it takes two taps. */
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
