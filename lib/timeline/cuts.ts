import { sql, type RawBuilder } from "kysely";
import type { Db } from "@/db/connection";
import { storable } from "@/lib/engine/limits";
import type { Reader } from "@/lib/game/audience";
import { shorten } from "@/lib/prose/text";
import { REMOVAL } from "./removed";

/*
 * A cut is text that was taken out of a reply by mail, such as a signature. It is kept apart from
 * the post, and only the post's writer is ever shown it.
 */

export interface PostCut {
  position: number;
  text: string;
}

/** A page shows no more of a cut than this. All of it is stored, and restored. */
const SHOWN_LENGTH = 1000;
const MAX_STORED_LENGTH = 50_000;
/** A cut's place is remembered by this much of the line above it. */
const LANDMARK_LENGTH = 40;

function landmarkOf(text: string): string {
  const line = text.trimEnd().split("\n").at(-1) ?? "";
  return storable([...line].slice(-LANDMARK_LENGTH).join(""));
}

/** `cuts` are in the order of the mail. One with no text `above` it stood below the whole post. */
export async function keepCuts(
  db: Db,
  { postId, userId, body }: { postId: string; userId: string; body: string },
  cuts: { text: string; above?: string }[],
): Promise<void> {
  if (cuts.length === 0) return;
  const rows = cuts.map(({ text, above }, position) => ({
    postId,
    position,
    userId,
    text: storable(shorten(text, MAX_STORED_LENGTH)),
    follows: (above === undefined
      ? [body, ...cuts.slice(0, position).map((earlier) => earlier.text)]
      : [above]
    ).map(landmarkOf),
  }));
  await db.insertInto("replyCuts").values(rows).execute();
}

/**
 * Puts a cut below the last of the lines that it followed, or at the end if an edit has changed
 * them all. An empty landmark is the top of the post.
 */
export function withCutRestored(body: string, cut: { text: string; follows: string[] }): string {
  const ends = cut.follows.flatMap((landmark) => {
    if (landmark === "") return [0];
    const at = body.lastIndexOf(landmark);
    return at < 0 ? [] : [`${body}\n`.indexOf("\n", at + landmark.length)];
  });
  const end = ends.length > 0 ? Math.max(...ends) : body.length;
  return [body.slice(0, end), cut.text, body.slice(end).trimStart()].filter(Boolean).join("\n\n");
}

/** For a row of `posts`: its cuts if the reader wrote it and it stands, and otherwise null. */
export function cutsShownTo({ memberId }: Reader): RawBuilder<PostCut[] | null> {
  return sql`case when posts.member_id = ${memberId}::uuid and ${REMOVAL} is null then (
    select json_agg(json_build_object('position', cut.position, 'text',
      case when length(cut.text) > ${sql.lit(SHOWN_LENGTH)}
        then left(cut.text, ${sql.lit(SHOWN_LENGTH)}) || '…' else cut.text end
    ) order by cut.position) from reply_cuts cut where cut.post_id = posts.id) end`;
}
