import { quoted } from "@/components/timeline/quoting";
import { claimAward } from "@/lib/awards/claim";
import { judgeClaims } from "@/lib/awards/judge";
import { readClaimQueue } from "@/lib/awards/queue";
import { consentToSharing } from "@/lib/book/publish";
import { addInvitation } from "@/lib/seats/invitations";
import { inviteByMail } from "@/lib/seats/invite";
import { createSeatToken } from "@/lib/seats/tokens";
import { saveDraft } from "@/lib/timeline/drafts";
import { hidePost, retractPost } from "@/lib/timeline/revise-post";
import { writePost } from "@/lib/timeline/write-post";
import { writeReply } from "@/lib/timeline/write-reply";
import { writeTalk } from "@/lib/timeline/write-talk";
import type { TestPushService } from "@/scripts/rig/push-service";
import { gameInMourning } from "@/tests/support/game";
import { addDevice } from "@/tests/support/push";
import { must, type TestServices } from "@/tests/support/services";
import { MARKER_PREFIX, secretWriter, VIEWERS, type Game, type Secrets } from "./markers";
import { enableEveryOutput } from "./outputs";
import { plantCards } from "./secret-cards";
import { plantDesk } from "./secret-desk";
import { plantQuotes, uploadPicture } from "./secret-quotes";

/**
 * A game in mid-Challenge with a marker in every kind of secret.
 * Cy is the rival, and Dee watches.
 */
export async function plantSecrets(services: TestServices, push?: TestPushService) {
  const { db } = services;
  const game = await gameInMourning(services);
  const { gm, ana, bo, gameId } = game;
  const dee = await game.join("Dee", "spectator");
  const secrets: Secrets = {};
  const words = secretWriter(secrets);

  if (push) await plantDevices(services, push, { gm, ana, bo, cy: game.cy, dee }, secrets);
  await plantCards(services, game, secrets);
  // Mail recaps are capped, so earlier entries are marked read to leave room for the secrets.
  const { lastEntry } = (await game.table()).game;
  await db
    .updateTable("members")
    .set({ readMarks: JSON.stringify({ story: lastEntry - 6 }) })
    .execute();

  const deskIds = await plantDesk(game, secrets);
  const removed = await plantRemovedPosts(services, game, secrets);
  const { quoting, pictureIds } = await plantQuotes(services, game, secrets);
  await ana.do(writePost, { body: words("public post", ...VIEWERS) });
  const picture = await uploadPicture(services, ana.caller);
  const toBo = { whisperTo: [bo.seatId] };
  const body = `${words("whisper", "gm", "ana", "bo")} @Cy\n\n![A map](picture:${picture.id})`;
  const whisper = await ana.do(writePost, { body, ...toBo });
  secrets["whispered picture"] = { markers: [picture.base64], audience: ["gm", "ana", "bo"] };
  secrets["whispered picture's id"] = { markers: [picture.id], audience: ["gm", "ana", "bo"] };
  const posts = [
    whisper,
    await bo.do(writeReply, { ...whisper, body: words("reply to a whisper", "gm", "ana", "bo") }),
    await ana.do(writePost, {
      body: words("aside in a conversation", "gm", "ana", "bo"),
      threadId: game.threadId,
      ...toBo,
    }),
    await ana.do(writeTalk, { channel: "huddle", body: words("huddle", "ana", "bo", "cy") }),
    ...removed,
    quoting,
  ];
  for (const [name, key] of [
    ["private note", "notes"],
    ["draft", `${ana.seatId}:story`],
  ] as const) {
    must(await saveDraft(db, ana.caller, { key, body: words(name, "ana") }, services.now()));
  }

  const invitation = await addInvitation(
    db,
    { gameId, role: "player", email: null },
    services.now(),
  );
  secrets["invitation token"] = { markers: [invitation.token], audience: ["gm"] };
  await gm.do(inviteByMail, { addresses: "guest.of.honour@vigil.test" });
  secrets["invited address"] = { markers: ["guest.of.honour"], audience: ["gm"] };
  secrets["a player's address"] = { markers: [ana.email], audience: ["ana"] };
  secrets["the GM's address"] = { markers: [gm.email], audience: ["gm"] };
  // Stopped, and on loopback, so that nothing is ever sent to it. Not even the GM is shown it again.
  const url = `http://127.0.0.1/api/webhooks/1/${MARKER_PREFIX}webhook`;
  const hook = { gameId, url, carriesStory: true, stoppedAt: services.now() };
  await db.insertInto("discordHooks").values(hook).execute();
  secrets["Discord URL"] = { markers: [`${MARKER_PREFIX}webhook`], audience: [] };

  const outputs = await enableEveryOutput(services, game, dee);
  await bo.do(consentToSharing, { consents: false });
  const bot = { name: words("token's name", "ana") };
  const tokens = [must(await createSeatToken(services, ana.caller, bot)).token];
  secrets["seat tokens"] = { markers: [...tokens, ...Object.values(outputs.tokens)], audience: [] };
  return {
    ...outputs,
    secrets,
    pictureId: picture.id,
    pictureIds,
    deskIds,
    entryIds: posts.map(({ entryId }) => entryId),
  };
}

/**
 * A hidden post and a retracted one.
 * Each was public once, is quoted, and has one paid claim and one waiting.
 */
async function plantRemovedPosts({ db }: TestServices, game: Game, secrets: Secrets) {
  const { gm, ana, cy, threadId } = game;
  const words = secretWriter(secrets);
  // A hidden post is still its writer's, and comes with their own data.
  const sentences = [words("hidden post", "ana"), words("retracted post")];
  const posts = [];
  for (const sentence of sentences) {
    const post = await ana.do(writePost, { threadId, body: `${sentence} Twice: ${sentence} @Bo` });
    const claimed = [sentence, `Twice: ${sentence}`];
    await ana.do(claimAward, { postId: post.postId, sentences: claimed, cites: [post.entryId] });
    const queue = await readClaimQueue(db, await gm.reader());
    const claimId = queue.find(({ quote }) => quote === sentence)?.id ?? "";
    await gm.do(judgeClaims, { verdicts: [{ claimId, points: 1 }] });
    if (!(await cy.reads()).join().includes(sentence)) throw new Error("It was never public.");
    posts.push(post);
  }
  // One is quoted as the button does it, and the other as a program might.
  const [hidden = "", retracted = ""] = sentences;
  const tag = quoted({ id: posts[0]!.entryId, speaker: "Mara" }, hidden);
  posts.push(await cy.do(writePost, { body: `${tag}[quote=Mara]${retracted}[/quote]Well.` }));
  await gm.do(hidePost, { entryId: posts[0]!.entryId, isHidden: true });
  await ana.do(retractPost, { entryId: posts[1]!.entryId });
  return posts;
}

/** A device for each person, named as they are. Its subscription is for the server alone. */
async function plantDevices(
  services: TestServices,
  push: TestPushService,
  people: Record<string, { userId: string }>,
  secrets: Secrets,
) {
  for (const [name, who] of Object.entries(people)) {
    const { endpoint, keys } = (await addDevice(services, push, who, name)).subscription;
    secrets[`${name}'s push subscription`] = { markers: [endpoint, keys.auth], audience: [] };
  }
  secrets["push key"] = { markers: [push.settings.VAPID_PRIVATE_KEY], audience: [] };
}
