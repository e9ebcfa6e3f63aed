import { merged } from "./chapters";
import type { CurseEvent } from "./chapters";

const irreversible = merged("irreversible");

export function reversible(event: CurseEvent): boolean {
  const listed = irreversible[event.type] as true | ((event: CurseEvent) => boolean) | undefined;
  return typeof listed === "function" ? !listed(event) : !listed;
}
