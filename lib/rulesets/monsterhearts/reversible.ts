import { merged, type Event } from "./chapters";
import type { IrreversibleEvents } from "./core/chapter";

const irreversible: IrreversibleEvents<Event> = merged("irreversible");

export function reversible(event: Event): boolean {
  const listed = irreversible[event.type] as true | ((event: Event) => boolean) | undefined;
  return !(typeof listed === "function" ? listed(event) : listed);
}
