import type { Db } from "@/db/connection";
import { readClaimQueue, type PendingClaim } from "@/lib/awards/queue";
import { readerFor } from "@/lib/game/audience";
import type { Seat } from "@/lib/game/loaded-game";
import { historiesOf } from "@/lib/play/histories";
import { passagesShown } from "@/lib/timeline/passages";
import { sceneNotesOf, toSceneNote, type SceneNote } from "./catch-up";

interface ForParts {
  passages: Record<string, string>;
  histories: Record<string, string>;
  notes: SceneNote[];
  claims: PendingClaim[];
}

/** What on-demand parts need besides the seat's view. */
export async function readForParts(
  db: Db,
  me: Seat,
  { hasClaims }: { hasClaims: boolean },
): Promise<ForParts> {
  const reader = readerFor(me);
  const [texts, claims] = await Promise.all([
    db
      .selectNoFrom([
        passagesShown(reader, null).as("passages"),
        historiesOf(reader.gameId, null).as("histories"),
        sceneNotesOf(reader.gameId).as("notes"),
      ])
      .executeTakeFirstOrThrow(),
    hasClaims && me.role === "gm" ? readClaimQueue(db, reader) : [],
  ]);
  return { ...texts, notes: texts.notes.map(toSceneNote), claims };
}
