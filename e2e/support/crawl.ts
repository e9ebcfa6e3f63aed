import { readdirSync, readFileSync } from "node:fs";
import { expect, type APIRequestContext } from "@playwright/test";
import { unzipSync } from "fflate";
import type { TestSmtp } from "@/tests/support/smtp";
import { MARKER_PREFIX, VIEWERS, type Secrets, type Viewer } from "./markers";
import type { enableEveryOutput } from "./outputs";

/**
 * One thing that somebody was sent.
 * `by` is the kind of output, and `from` is its path or subject.
 */
export interface Received {
  by: string;
  from: string;
  text: string;
}

export const BOOKS = ["story.epub", "story.html", "story.md"];

interface Crawled {
  vigil: { url: string };
  prepared: Awaited<ReturnType<typeof enableEveryOutput>> & {
    pictureId: string;
    /** Further pictures, to ask for at the table and through the public link. */
    pictureIds?: string[];
    entryIds: string[];
    /** What is on the GM's desk, to ask for by id. */
    deskIds?: string[];
  };
}

/**
 * A body as searchable text.
 * A picture is in base64, and each file of an EPUB is both text and base64.
 */
export function readable(body: Buffer, type = ""): string {
  if (type.startsWith("image/")) return body.toString("base64");
  if (!type.includes("epub")) return body.toString().replaceAll('\\"', '"');
  const files = Object.values(unzipSync(body)).map((file) => Buffer.from(file));
  return files.flatMap((file) => [file.toString(), file.toString("base64")]).join("\n");
}

/** The name of every on-demand part that some screen opens. */
const PARTS = new Set(
  readdirSync("components", { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".tsx"))
    .flatMap(
      (file) => readFileSync(`components/${file}`, "utf8").match(/(?<= part=")[^"]+/g) ?? [],
    ),
);

/** Each part, about each of these subjects. */
export function everyPart(subjects: string[]) {
  return [...PARTS].flatMap((part) => subjects.map((of) => ({ part, of })));
}

/** The parts that show these things from the GM's desk. */
export function deskParts(ids: string[] = []) {
  return ids.flatMap((of) =>
    ["prepared", "prepared-notes", "npc-notes"].map((part) => ({ part, of })),
  );
}

/** Asks for everything that Vigil serves about the game, hidden entries by their ids too. */
export async function crawl(site: Crawled, request: APIRequestContext, viewer: Viewer) {
  const { gameId, publicPath, pictureId, firstEntryId, entryIds, characters } = site.prepared;
  // The public has no seat and no token, so it tries a player's seat id.
  const { seatId } = site.prepared.people[viewer === "public" ? "ana" : viewer];
  const token = site.prepared.tokens[viewer] ?? "none";
  const game = `/games/${gameId}`;
  const pages = [
    ...["", `?from=${firstEntryId}`, `?from=${entryIds[0]}`, "?tab=talk", "?tab=huddle"],
    ...["/settings", "/mail", "/safety", "/notes", "/memorial", "/story?mechanics=1"],
    ...["/story/edit", "/story/share", "/pages/desk", "/pages/cast", "/pages/town", "/pages/skins"],
    ...everyPart(characters.slice(0, 1)).map(({ part, of }) => `/parts/${part}?of=${of}`),
    ...deskParts(site.prepared.deskIds).map(({ part, of }) => `/parts/${part}?of=${of}`),
  ].map((path) => game + path);
  const outputs = {
    HTML: ["/", "/account", ...pages, `${game}/posts/${entryIds[0]}`],
    RSC: ["/", ...pages.slice(0, 5)],
    search: [
      `${game}/search?q=${MARKER_PREFIX}`,
      ...characters.flatMap((id) => [
        `${game}/search?character=${id}`,
        `${game}/search/citable?seat=${seatId}&character=${id}`,
      ]),
    ],
    poll: [`${game}/pulse?seat=${seatId}`],
    drafts: [`${game}/drafts?seat=${seatId}`],
    source: [
      ...entryIds.map((id) => `posts/${id}`),
      ...characters.map((id) => `characters/${id}`),
    ].map((what) => `${game}/${what}/source?seat=${seatId}`),
    picture: [pictureId, ...(site.prepared.pictureIds ?? [])].flatMap((id) => [
      `/pictures/${id}`,
      `${publicPath}/pictures/${id}`,
    ]),
    book: BOOKS.map((file) => `${game}/story/${file}?mechanics=1`),
    "public link": ["", ...BOOKS.map((file) => `/${file}`)].map(
      (file) => `${publicPath}${file}?mechanics=1`,
    ),
    data: ["/account/data"],
    API: [
      ...["", "/pulse", "/claims", "/desk", `/search?q=${MARKER_PREFIX}`, `/pictures/${pictureId}`],
      ...["story", "talk", "huddle"].map((channel) => `/timeline?limit=200&channel=${channel}`),
      ...entryIds.flatMap((id) => [`/timeline?before=${id}`, `/timeline?after=${id}`]),
      ...characters.map((id) => `/search?character=${id}`),
      ...BOOKS.map((file) => `/${file}?mechanics=1`),
    ].map((path) => `/api/v1${game}${path}`),
  };
  const all: Received[] = [];
  for (const [by, paths] of Object.entries(outputs)) {
    for (const from of paths) {
      const headers: Record<string, string> = by === "RSC" ? { RSC: "1" } : {};
      if (by === "API") headers.Authorization = `Bearer ${token}`;
      const response = await request.get(site.vigil.url + from, { headers });
      expect(response.status(), from).toBeLessThan(500);
      const text = readable(await response.body(), response.headers()["content-type"]);
      all.push({ by, from, text });
    }
  }
  return all;
}

export function mailTo(smtp: TestSmtp, address: string): Received[] {
  return smtp.received
    .filter(({ recipients }) => recipients.includes(address))
    .map(({ subject = "", text, html, headerLines }) => ({
      by: "mail",
      from: subject,
      text: [subject, text, html, ...headerLines.map(({ line }) => line)].join("\n"),
    }));
}

export function containing(received: Received[] = [], markers: string[]) {
  return received.filter(({ text }) => markers.some((marker) => text.includes(marker)));
}

/** Checks that each secret reached all of its audience, and nobody else. */
export function expectSecretsKept(secrets: Secrets, received: Map<Viewer, Received[]>) {
  for (const [name, { markers, audience }] of Object.entries(secrets)) {
    for (const viewer of VIEWERS) {
      const found = containing(received.get(viewer), markers).map(
        ({ by, from }) => `${by}: ${from}`,
      );
      if (audience.includes(viewer)) expect.soft(found, `${viewer} sees ${name}`).not.toEqual([]);
      else expect.soft(found, `${name} (${markers.join()}) leaks to ${viewer}`).toEqual([]);
    }
  }
}
