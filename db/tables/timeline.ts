import type { Generated } from "kysely";
import type { AudienceKey, Jsonb, OptionalJsonb, ProseColumns } from "./columns";

/** What someone wrote. A post has no audience of its own: it is read only through an entry. */
export interface PostsTable extends ProseColumns {
  id: string;
  gameId: string;
  memberId: string;
  /** Whose voice it is in; `null` for the narrator's, or the writer's own in table talk. */
  characterId: string | null;
  /** The ruleset's key, for prose that came inside a move. */
  passage: string | null;
  /** As it was typed, but with a placeholder for each quote that is withheld. */
  body: string;
  html: string;
  text: string;
  /** The words that `text` leaves out, under a fold or a spoiler. Only search reads them. */
  covered: Generated<string>;
  /** Checksums of the words that were edited out, by which a quote of them finds this post. */
  formerSums: Generated<number[]>;
  /** The seats that it mentions. */
  mentions: Generated<string[]>;
  pictures: Generated<string[]>;
  revision: Generated<number>;
  createdAt: Date;
  editedAt: Date | null;
  /** When its writer retracted the post, which erased the text. */
  retractedAt: Date | null;
  /** When the post was hidden. The text is kept for the GM to restore, but no reader gets it. */
  hiddenAt: Date | null;
}

/** One place in a timeline: a post, or a fact. */
export interface EntriesTable {
  id: string;
  gameId: string;
  /** Counts hidden entries too, so it never leaves the server. */
  seq: number;
  /** Its own `seq`, or the position of its thread or of the post that it answers. */
  position: number;
  channel: "story" | "talk" | "huddle";
  audience: AudienceKey[];
  sceneId: string | null;
  threadId: string | null;
  postId: string | null;
  /** The entry that this post answers. */
  replyTo: string | null;
  /** The character whose outcome this post narrates. */
  narrates: string | null;
  fact: OptionalJsonb;
  batch: number | null;
  takenBack: Generated<boolean>;
  /** The member who caused the entry, for whom it doesn't count as unread. */
  memberId: string | null;
  createdAt: Date;
}

export interface ClaimsTable {
  id: string;
  gameId: string;
  postId: string;
  postRevision: number;
  threadId: string;
  seatId: string;
  /** The marked words; `null` for a post with nothing marked, or an award that nobody asked for. */
  quote: string | null;
  /** The posts that the sentence is quoted from. */
  sources: Generated<string[]>;
  /** Set while one of those is removed or private. No reader then gets the sentence. */
  withheld: Generated<boolean>;
  /** The entries of earlier posts that support the claim. */
  cites: OptionalJsonb<string[]>;
  objection: string | null;
  /** The claim was approved before the objection came, and the GM has yet to review it. */
  contested: Generated<boolean>;
  status: "pending" | "approved" | "declined" | "withdrawn";
  points: number;
  createdAt: Date;
}

export interface PicturesTable {
  id: string;
  gameId: string;
  /** Who uploaded it. Like their posts, it stays in the story when their account has gone. */
  userId: string | null;
  bytes: Uint8Array;
  mediaType: string;
  width: number;
  height: number;
  createdAt: Generated<Date>;
}

export interface TimelineTables {
  pictures: PicturesTable;
  reactions: { postId: string; memberId: string; kind: string };
  posts: PostsTable;
  entries: EntriesTable;
  claims: ClaimsTable;
  drafts: {
    userId: string;
    gameId: string;
    key: string;
    body: string;
    intent: OptionalJsonb;
    savedAt: Date;
  };
  /** The ids of drafts that have been sent, so that no device can send or save one again. */
  sentDrafts: {
    userId: string;
    gameId: string;
    id: string;
    key: string;
    sent: Jsonb;
    sentAt: Date;
  };
}
