import { writeRemembrance } from "@/lib/awards/remember";
import type { Services } from "@/lib/platform/services";
import { writePost } from "@/lib/timeline/write-post";
import { gameInMourning, gameInPlay } from "@/tests/support/game";
import type { PreparedTurn } from "./turn";

const SAID = "“I have kept every fuse since the lights went. Don’t you tell me what is useless.”";

/** The turns that come from the table, whatever its ruleset. */
export async function prepare(services: Services): Promise<PreparedTurn[]> {
  const calm = await gameInPlay(services);
  const { cy, sceneId } = await gameInMourning(services);
  await cy.do(writePost, { body: "Wren lays out the cups.", sceneId });
  const loss = await gameInPlay(services);
  await loss.ana.do(writePost, { body: SAID });
  await loss.ana.move("ask-to-leave");
  await loss.gm.move("write-out", {}, "The shutter comes down behind her.");
  const threadId = (await loss.table()).threads.find(({ about }) => about)!.id;
  await loss.bo.do(writeRemembrance, { threadId, body: SAID, details: ["every fuse", "useless"] });
  await loss.cy.do(writePost, { threadId, body: "She never once said thank you." });
  return [
    { name: "last words", who: loss.ana, task: /give Mara their last/, button: "Let Mara go" },
    { name: "judging", who: loss.gm, task: /judge the claims/, button: "Award 2 Memory points" },
    {
      name: "spotlight",
      who: calm.bo,
      task: /take the story on/,
      button: "Post",
      words: "He waits.",
    },
    { name: "remembering", who: cy, task: /remember Ilse/, button: "Post", words: "She hummed." },
  ];
}
