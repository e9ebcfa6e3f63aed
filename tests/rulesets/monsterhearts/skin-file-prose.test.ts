// Prose must come through every encoding and quoting style unchanged. A reader that guesses fails here.
import { describe, expect, test } from "vitest";
import { readSkinFile } from "@/lib/rulesets/monsterhearts/skins/file/read";
import { writeSkinFile } from "@/lib/rulesets/monsterhearts/skins/file/write";
import { skin as schema } from "@/lib/rulesets/monsterhearts/skins/schema";

/** A Skin that is all ASCII apart from its pitch. */
const skinWith = (pitch: string, text = "When you listen at the wall.") =>
  schema.parse({
    name: "The Lodger",
    pitch,
    stats: { hot: -1, cold: 1, volatile: -1, dark: 1 },
    moves: [{ form: "ability", name: "Thin Walls", text, target: "none" }],
    picks: 1,
    sexMove: { text },
    darkestSelf: { script: text, escape: text },
    backstory: [],
    advances: ["stat", "own-move", "gang"],
  });

const read = (content: string | Buffer) => readSkinFile(new Blob([Buffer.from(content)]));
const utf16 = (text: string) => Buffer.from(text, "utf16le");

const PITCHES = [
  "Plain words.",
  "A café.",
  "You’re “no trouble” – really…",
  "„Größe“ und Übermut, süß.",
  "NÃO há coração, irmã.",
  "Zażółć gęślą jaźń.",
  "Ты живёшь в стенах.",
  "あなたは壁の中に住んでいる。",
  "أنت تعيش في الجدران",
  "Moths 🦋 and candles 🕯️",
];

describe.each<[string, (text: string) => Buffer]>([
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-8 with a byte-order mark", (text) => Buffer.from(`\uFEFF${text}`)],
  ["UTF-16LE", (text) => utf16(text)],
  ["UTF-16BE", (text) => utf16(text).swap16()],
  ["UTF-16LE with a byte-order mark", (text) => utf16(`\uFEFF${text}`)],
  ["UTF-16BE with a byte-order mark", (text) => utf16(`\uFEFF${text}`).swap16()],
])("in %s", (_encoding, encode) => {
  const skin = skinWith("A moth 🦋");
  const file = writeSkinFile(skin);

  test.each(PITCHES)("%s", async (pitch) => {
    const skin = skinWith(pitch);
    expect(await read(encode(writeSkinFile(skin)))).toEqual({ ok: true, skin });
  });

  test("one emoji among pages of English", async () => {
    const english = "You are the thing in the walls, and there is nothing that they can do. ";
    const skin = skinWith("A moth 🦋", english.repeat(15));
    expect(await read(encode(writeSkinFile(skin)))).toEqual({ ok: true, skin });
  });

  test.each([
    ["under ruled lines", `// ${"*".repeat(77)}\n`.repeat(4) + file],
    [
      "indented with no-break spaces",
      file.replace(/^ +/gm, (it) => "\u00a0".repeat(it.length * 4)),
    ],
    ["with an emoji across UTF-16's 4,096th byte", " ".repeat(2047 - file.indexOf("🦋")) + file],
  ])("a file %s", async (_name, text) => {
    expect(await read(encode(text))).toEqual({ ok: true, skin });
  });
});

test.each([
  ["A caf\xe9.", "A café."],
  ["You\x92re \x93no trouble\x94 \x96 really\x85", "You’re “no trouble” – really…"],
  ["\x8cuvre\x99, for \xa35 or \x806.", "Œuvre™, for £5 or €6."],
  ["\xbfQu\xe9 so\xf1\xf3 el ni\xf1o?", "¿Qué soñó el niño?"],
  ["N\xc3O h\xe1 cora\xe7\xe3o.", "NÃO há coração."],
  ["\xde\xf3r\xf0ur", "Þórður"],
])("in Windows-1252, %j is %s", async (bytes, pitch) => {
  const file = Buffer.from(writeSkinFile(skinWith(bytes)), "latin1");
  expect(await read(file)).toEqual({ ok: true, skin: skinWith(pitch) });
});

describe.each(["“”", '"”', "„“", "«»", "‘’", "''"])("between the marks %s", ([open, close]) => {
  test.each(["You can't, and you’re not “sorry”.", "„Größe“ und « bête » aussi."])(
    "%s",
    async (pitch) => {
      const skin = skinWith(pitch);
      const file = writeSkinFile(skin).replace(/"([^"]*)"/g, `${open}$1${close}`);
      expect(await read(file)).toEqual({ ok: true, skin });
    },
  );
});

test("a file that is cut short in its last list is refused, not completed", async () => {
  const file = writeSkinFile(skinWith("A moth."));
  const cut = file.slice(0, file.indexOf(', "gang"'));
  expect(await read(cut)).toEqual({
    ok: false,
    problems: [`Line ${cut.split("\n").length}: the file ends before this “[” is closed.`],
  });
});
