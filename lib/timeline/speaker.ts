import type { Names } from "@/lib/engine/phrase";
import type { Post } from "./entries";

/** The name shown on a post: its character's, or else its writer's. */
export function speakerOf(post: Pick<Post, "characterId" | "writer">, names: Names): string {
  return (post.characterId && names.characters[post.characterId]) || writerOf(post, names);
}

/** The writer's name, with its number if another seat has the same name. */
export function writerOf({ writer: { seatId, name } }: Pick<Post, "writer">, names: Names): string {
  return (names.typed?.[seatId] === name && names.seats[seatId]) || name;
}
