import sharp from "sharp";
import { quoted } from "@/components/timeline/quoting";
import { omitFromBook } from "@/lib/book/edit";
import { saveDraft } from "@/lib/timeline/drafts";
import { addPicture } from "@/lib/timeline/pictures/add";
import { retractPost } from "@/lib/timeline/revise-post";
import { writePost } from "@/lib/timeline/write-post";
import { must, type TestServices } from "@/tests/support/services";
import { secretWriter, VIEWERS, type Game, type Secrets, type Viewer } from "./markers";

const TABLE = VIEWERS.filter((viewer) => viewer !== "public");

/**
 * Quotes and pictures that the public link must leave out once Bo refuses, and a draft of Bo's
 * that quotes a retracted whisper.
 */
export async function plantQuotes(services: TestServices, game: Game, secrets: Secrets) {
  const { gm, ana, bo } = game;
  const words = secretWriter(secrets);
  const pictureIds: string[] = [];
  async function picture(name: string, who: Game["ana"], colour: string, audience: Viewer[]) {
    const { id, base64 } = await uploadPicture(services, who.caller, colour);
    secrets[name] = { markers: [base64], audience };
    pictureIds.push(id);
    return `![A sketch](picture:${id})`;
  }

  const his = `${words("refuser's post", ...TABLE)} ${await picture("refuser's picture", bo, "red", TABLE)}`;
  const source = await bo.do(writePost, { body: his });
  const cut = `${words("omitted post", ...TABLE)} ${await picture("omitted picture", ana, "blue", TABLE)}`;
  const omitted = await ana.do(writePost, { body: cut });
  await gm.do(omitFromBook, { subject: omitted.entryId, omitted: true });
  const quoting = await ana.do(writePost, {
    body: [
      quoted({ id: source.entryId, speaker: "Tobias" }, his),
      quoted({ id: omitted.entryId, speaker: "Mara" }, cut),
      `[quote=Bo]${words("unmatched quote", ...TABLE)}[/quote]`,
      `Ask @Bo. ${await picture("printed picture", ana, "green", [...VIEWERS])}`,
      `((${await picture("picture in an aside", ana, "yellow", TABLE)}))`,
    ].join("\n\n"),
  });
  secrets["refuser's name"] = { markers: ["@Bo"], audience: TABLE };

  const whispered = words("quote in a recovered draft", "bo");
  const { entryId } = await ana.do(writePost, { body: whispered, whisperTo: [bo.seatId] });
  const body = quoted({ id: entryId, speaker: "Mara" }, whispered) + words("recovered draft", "bo");
  const key = `${bo.seatId}:reply/story/${entryId}`;
  must(await saveDraft(services.db, bo.caller, { key, body }, services.now()));
  await ana.do(retractPost, { entryId });
  return { quoting, pictureIds };
}

export async function uploadPicture(
  services: TestServices,
  caller: Game["ana"]["caller"],
  background = "teal",
) {
  const create = { width: 40, height: 30, channels: 3, background } as const;
  const file = new Blob([new Uint8Array(await sharp({ create }).png().toBuffer())]);
  const { id } = must(await addPicture(services, caller, file.stream(), "post"));
  const { bytes } = await services.db
    .selectFrom("pictures")
    .select("bytes")
    .where("id", "=", id)
    .executeTakeFirstOrThrow();
  return { id, base64: Buffer.from(bytes).toString("base64") };
}
