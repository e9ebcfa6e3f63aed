import sharp from "sharp";
import { claimAward } from "@/lib/awards/claim";
import { awardUnasked } from "@/lib/awards/judge";
import { consentToSharing, publishBook } from "@/lib/book/publish";
import { prepare } from "@/lib/desk/prepare";
import { findAddressee } from "@/lib/mail/preferences/addressee";
import { newToken } from "@/lib/platform/secrets";
import { apply } from "@/lib/recruiting/apply";
import { recruit } from "@/lib/recruiting/recruit";
import { addBoundary } from "@/lib/safety/boundaries";
import { addInvitation } from "@/lib/seats/invitations";
import { removeMember } from "@/lib/seats/manage";
import { createSeatToken } from "@/lib/seats/tokens";
import { addPicture } from "@/lib/timeline/pictures/add";
import { writePost } from "@/lib/timeline/write-post";
import { gameInMourning, newGame, type Person } from "../support/game";
import { addUser, must, type TestServices } from "../support/services";

/** The order of the outcomes in every row. */
export const VISITORS = ["signed out", "stranger", "removed", "spectator", "player", "GM"] as const;

export interface Visitor {
  email: string;
  session: string;
  /** The seat that the visitor claims. Those who never had one claim the GM's. */
  seatId: string;
  token: string;
}

/**
 * Sets up a game with one of everything that a request can name, and one of each kind of visitor.
 */
export async function setUpGame(services: TestServices) {
  const { db } = services;
  const game = await gameInMourning(services);
  const { gameId, gm, ana, bo, cy, threadId } = game;
  async function visitor({ caller, email }: Person, seatId = caller.seatId): Promise<Visitor> {
    const session = { sessionToken: newToken(), userId: caller.userId, expires: new Date("2999") };
    await db.insertInto("Session").values(session).execute();
    const { token } = must(await createSeatToken(services, caller, { name: "A bot" }));
    return { email, session: session.sessionToken, seatId, token };
  }
  const visitors = [
    { email: "", session: "made-up", seatId: gm.seatId, token: "" },
    await visitor((await newGame(services)).gm, gm.seatId),
    await visitor(cy),
    await visitor(await game.join("Dee", "spectator")),
    await visitor(ana),
    await visitor(gm),
  ];
  await ana.move("edit-character", { name: "Mara", history: "A ferryman's daughter." });
  await gm.do(removeMember, { seatId: cy.seatId });

  const create = { width: 8, height: 8, channels: 3, background: "teal" } as const;
  const png = new Blob([new Uint8Array(await sharp({ create }).png().toBuffer())]);
  const pictureId = must(await addPicture(services, ana.caller, png.stream(), "post")).id;
  const body = `She sang. She lied.\n\n![Ilse](picture:${pictureId})`;
  const post = await ana.do(writePost, { threadId, body });
  await ana.do(claimAward, { postId: post.postId, sentences: ["She sang."] });
  await gm.do(awardUnasked, { postId: post.postId, points: 1 });
  await ana.do(addBoundary, { kind: "veil", topic: "Spiders" });
  const { itemIds } = await gm.do(prepare, { items: [{ kind: "scene", title: "The loft" }] });
  const token = (await gm.do(recruit, {})).path.split("/").at(-1)!;
  const applicant = await addUser(db, "Sam");
  must(await apply(services, applicant.id, { token, name: "Sam", application: "Me?" }));
  await gm.do(publishBook, {});
  await ana.do(consentToSharing, { consents: true });

  const { turns, seats, characters } = await game.table();
  const claims = await db.selectFrom("claims").select(["id", "status"]).execute();
  const memberId = seats.find(({ id }) => id === ana.seatId)!.member.id;
  await findAddressee(db, memberId);
  const only = (table: "boundaries" | "bookLinks" | "recruitingLinks" | "applications") =>
    db.selectFrom(table).selectAll().executeTakeFirstOrThrow();
  return {
    ...post,
    gameId,
    sceneId: game.sceneId,
    threadId,
    visitors,
    png,
    pictureId,
    boSeat: bo.seatId,
    mara: characters.find(({ name }) => name === "Mara")!.id,
    ilse: characters.find(({ name }) => name === "Ilse")!.id,
    itemId: itemIds[0]!,
    anasTurn: turns.find(({ seatId, kind }) => seatId === ana.seatId && kind === "spotlight")!.id,
    gmsMove: await gm.offered("add-npc", { name: "Odo" }),
    pendingClaim: claims.find(({ status }) => status === "pending")!.id,
    paidClaim: claims.find(({ status }) => status === "approved")!.id,
    boundaryId: (await only("boundaries")).id,
    recruiting: await only("recruitingLinks"),
    applicationId: (await only("applications")).id,
    bookToken: (await only("bookLinks")).token,
    invitation: await addInvitation(db, { gameId, role: "spectator", email: null }, services.now()),
    anasToken: await db
      .selectFrom("seatTokens")
      .select("id")
      .where("memberId", "=", memberId)
      .executeTakeFirstOrThrow(),
    ...(await db
      .selectFrom("memberMail")
      .select("unsubscribeToken")
      .where("memberId", "=", memberId)
      .executeTakeFirstOrThrow()),
  };
}

export type Fixture = Awaited<ReturnType<typeof setUpGame>>;
