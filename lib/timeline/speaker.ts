import type { Names } from "@/lib/engine/phrase";
import type { Post } from "./entries";

/** The name shown on a post: its character's, or else its writer's. */
export function speakerOf(post: Pick<Post, "characterId" | "writer">, names: Names): string {
  return (post.characterId && names.characters[post.characterId]) || post.writer.name;
}
