import { z } from "zod";
import { loadGame } from "@/lib/game/load-game";
import { namesOf } from "@/lib/game/loaded-game";
import { countUse } from "@/lib/limits/rates";
import { ok } from "@/lib/platform/result";
import { fitting, MAX_FEED_ENTRIES, readEntries, readFeed } from "@/lib/timeline/feed";
import { searchPosts } from "@/lib/timeline/search/search";
import { writePost } from "@/lib/timeline/write-post";
import { id } from "@/lib/transaction/command";
import { NOT_SEATED } from "@/lib/transaction/transact";
import { endpoint } from "../endpoint";
import { channel, entry, serializeEntry } from "../entry";
import { key, send } from "../send";

/** For serializing posts. Only facts have names to fill in. */
const NO_NAMES = { seats: {}, characters: {} };

const WHOLE = "must be a whole number, 1 or more";

const page = z.object({
  entries: z.array(entry),
  cursor: z
    .string()
    .nullable()
    .describe("Where the next page starts, in the direction of this one. `null` on the last."),
});

export const postEndpoints = [
  endpoint({
    name: "sendPost",
    method: "POST",
    path: "/games/{id}/posts",
    summary: "Post or whisper in the story, by default in the seat's current scene",
    access: "seat",
    takes: writePost.input.extend({ key }),
    gives: entry,
    async handle(call) {
      const posted = await send(writePost, call, { whispers: true });
      if (!posted.ok) return posted;
      const [written] = await readEntries(call.services.db, call.reader, [posted.value.entryId]);
      return written ? ok(serializeEntry(written, NO_NAMES)) : NOT_SEATED;
    },
  }),
  endpoint({
    name: "getTimeline",
    method: "GET",
    path: "/games/{id}/timeline",
    summary: "The newest page of a timeline, oldest first",
    access: "seat",
    query: z.object({
      before: id.optional().describe("Only entries older than this one."),
      after: id.optional().describe("The entries that follow this one, instead of the newest."),
      limit: z.coerce
        .number(WHOLE)
        .int(WHOLE)
        .min(1, WHOLE)
        .default(50)
        .describe(`A page holds at most ${MAX_FEED_ENTRIES}, and fewer if they are long.`),
      channel: channel.default("story"),
    }),
    gives: page,
    async handle({ services: { db }, reader, query }) {
      const feed = await readFeed(db, reader, query);
      if (!feed.ok) return feed;
      const table = await loadGame(db, reader.gameId);
      if (!table) return NOT_SEATED;
      const names = namesOf(table);
      const entries = feed.value.entries.map((each) => serializeEntry(each, names));
      const edge = entries.at(query.after ? -1 : 0);
      return ok({ entries, cursor: (feed.value.hasMore && edge?.id) || null });
    },
  }),
  endpoint({
    name: "search",
    method: "GET",
    path: "/games/{id}/search",
    summary: "The posts that hold every word, newest first",
    access: "seat",
    query: z.object({
      q: z.string().default("").describe("Words, and phrases in quotes."),
      character: z
        .string()
        .optional()
        .describe("Only posts in this character's voice, or `narrator`."),
      before: id.optional(),
    }),
    gives: page,
    async handle({ services, caller, reader, query: { q, ...narrowed } }) {
      const { db } = services;
      const tooMany = await countUse(services, caller.userId, "search", services.now());
      if (tooMany) return tooMany;
      const found = await searchPosts(db, reader, { query: q, ...narrowed });
      if (!found.ok) return found;
      const { hits, older } = found.value;
      // Estimates each hit's size in the response. A post's Markdown is about as long as its text.
      const ids = fitting(
        hits.map(({ entry: { id, post } }) => ({
          id,
          bytes: Buffer.byteLength(post.html) + 2 * Buffer.byteLength(post.text),
        })),
      );
      const entries = (await readEntries(db, reader, ids)).map((each) =>
        serializeEntry(each, NO_NAMES),
      );
      return ok({
        entries: entries.reverse(),
        cursor: ids.length < hits.length ? ids.at(-1) : older,
      });
    },
  }),
];
