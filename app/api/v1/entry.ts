import { z } from "zod";
import { phraseText, type Names } from "@/lib/engine/phrase";
import { escapeHtml } from "@/lib/prose/text";
import type { FeedEntry } from "@/lib/timeline/feed";

export const channel = z.enum(["story", "talk", "huddle"]);

export const entry = z
  .object({
    id: z.string(),
    kind: z.enum(["post", "fact"]).describe("A fact is what the rules or the table did."),
    body: z.string().optional().describe("A post's Markdown. Empty once it is removed."),
    html: z.string(),
    text: z.string(),
    at: z.iso.datetime(),
    channel,
    sceneId: z.string().nullable(),
    threadId: z.string().nullable(),
    isPrivate: z.boolean().describe("Not for the whole table."),
    postId: z.string().optional(),
    author: z
      .object({ seat: z.string(), name: z.string(), character: z.string().nullable() })
      .optional(),
    removed: z.enum(["retracted", "hidden", "taken-back"]).nullable(),
    pieces: z.array(z.string()).optional().describe("A fact's cards or dice."),
  })
  .meta({ id: "Entry" });

export function serializeEntry(source: FeedEntry, names: Names): z.infer<typeof entry> {
  const { id, channel, sceneId, threadId, isPrivate } = source;
  const place = { at: source.at.toISOString(), channel, sceneId, threadId, isPrivate };
  if (source.post) {
    const { id: postId, html, text, writer, characterId, removed } = source.post;
    const author = { seat: writer.seatId, name: writer.name, character: characterId };
    const body = source.body ?? "";
    return { id, kind: "post", body, html, text, ...place, postId, author, removed };
  }
  const text = phraseText(source.fact.says, names);
  return {
    id,
    kind: "fact",
    html: `<p>${escapeHtml(text)}</p>`,
    text,
    ...place,
    removed: source.isTakenBack ? "taken-back" : null,
    pieces: source.fact.pieces?.map(({ code }) => code),
  };
}
