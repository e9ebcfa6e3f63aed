import type { Channel } from "@/lib/game/fact";
import type { Aim } from "@/lib/timeline/draft-record";

const FOR_THE_TABLE = /^(story|scene\/post|thread\/.+|move\/.+\/post|(reply|edit)\/talk\/.+)$/;

/**
 * Whether a draft that has lost its place can go in a channel's box without reaching anyone new.
 * A draft that is not known to be public is taken to be private.
 */
export function mayMoveTo(channel: Channel, name: string, { isPublic }: Aim): boolean {
  if (/^(reply|edit)\/huddle\//.test(name)) return channel === "huddle";
  if (/^(reply|edit)\/story\//.test(name)) return isPublic === true;
  return FOR_THE_TABLE.test(name);
}
