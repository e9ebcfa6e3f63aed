import type { Services } from "@/lib/platform/services";
import { writePost } from "@/lib/timeline/write-post";
import { gameInMourning } from "@/tests/support/game";
import type { PreparedTurn } from "./turn";

/** The turns that come from the table, whatever its ruleset. */
export async function prepare(services: Services): Promise<PreparedTurn[]> {
  const { bo, cy, sceneId } = await gameInMourning(services);
  await cy.do(writePost, { body: "Wren lays out the cups.", sceneId });
  return [
    { name: "spotlight", who: bo, task: /take the story on/, button: "Post", words: "He waits." },
    { name: "remembering", who: cy, task: /remember Ilse/, button: "Post", words: "She hummed." },
  ];
}
