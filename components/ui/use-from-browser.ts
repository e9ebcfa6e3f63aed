import { useSyncExternalStore } from "react";

const never = () => () => undefined;

/** Reads a browser-only value at each render. `null` on the server and during hydration. */
export function useFromBrowser<Value>(read: () => Value): Value | null {
  return useSyncExternalStore(never, read, () => null);
}
