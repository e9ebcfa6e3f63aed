import { expect, test } from "vitest";
import { mailProse } from "@/lib/mail/letters/prose";
import { fingerprintsOf, repeatsAny } from "@/lib/mail/replies/fingerprints";
import { renderProse } from "@/lib/prose/render";
import { shorten } from "@/lib/prose/text";

const inMail = (body: string, most = 4000) =>
  mailProse(renderProse(body), most, "https://vigil.example");

test("emphasis and quotes are kept", () => {
  const { html } = inMail("She *ran*.\n\n> **Stop**");
  expect(html).toContain("She <em>ran</em>.");
  expect(html).toMatch(/<blockquote[^>]*><p[^>]*><strong>Stop<\/strong><\/p><\/blockquote>/);
});

test("a link to a page of this site works from a mail", () => {
  expect(inMail("[the rules](/rules)").html).toContain('href="https://vigil.example/rules"');
});

test.each([
  ["a spoiler", "It was ||the *doctor*|| all along.", "[Spoiler]"],
  ["a fold", "::: blood\nThe doctor bleeds.\n:::", "[Folded: blood]"],
])("%s is not opened by being mailed", (_kind, body, placeholder) => {
  const { html, text } = inMail(body);
  for (const form of [html, text]) {
    expect(form).toContain(placeholder);
    expect(form).not.toContain("doctor");
  }
});

test("a long post is cut between words, and never inside a character", () => {
  expect(inMail("one two three four", 12).text).toBe("one two…");
  expect(shorten("👩‍👩‍👧".repeat(10), 20)).toBe("👩‍👩‍👧👩‍👩‍👧…");
});

test.each([
  ["quoted and wrapped", "> the KEY is under\n> the third step", true],
  ["with emphasis", "I know that the *key* is _under_ the mat", true],
  ["a short sentence of it", "Listen: Tobias is lying!", true],
  ["a one-word whisper", "He said “Rosebud”.", true],
  ["in a script with no spaces", "彼は言った。鍵は三段目の階段の下にある", true],
  ["a few of its words", "She takes the key and climbs the third step.", false],
  ["a whisper too slight to be a secret", "Yes, she says.", false],
])("a repeat is known: %s", (_how, reply, isRepeat) => {
  const secrets = fingerprintsOf([
    "The key is under the third step. Tobias is lying.",
    "Rosebud.",
    "Yes.",
    "鍵は三段目の階段の下にある。",
  ]);
  expect(repeatsAny(reply, secrets)).toBe(isRepeat);
});
