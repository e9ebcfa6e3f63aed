import { expect, test } from "vitest";
import { aimOfQuote, listenersFor, sceneFor, voiceFor } from "@/components/composer/aiming";
import { mayMoveTo } from "@/components/drafts/recovery";

const asks = { question: expect.any(String) };
const named = (...ids: string[]) => ids.map((id) => ({ id, name: id }));

test.each([
  ["a new draft takes the page's scene", undefined, false, ["a", "b"], { value: "b" }],
  ["a draft keeps its scene", "a", true, ["a", "b"], { value: "a" }],
  ["its scene has closed", "z", true, ["b"], asks],
  ["every scene has closed", "z", true, [], asks],
  ["an empty draft forgets a closed scene", "z", false, ["a", "b"], { value: "b" }],
  ["words with no scene, among two", undefined, true, ["a", "b"], asks],
  ["words with no scene, and only one", undefined, true, ["b"], { value: "b" }],
])("%s", (_, scene, isBegun, open, settled) => {
  expect(sceneFor({ scene, isBegun }, open, "b")).toEqual(settled);
});

test("a quote aims an empty draft at its scene, and only offers it to one with words", () => {
  expect(aimOfQuote({ isBegun: false }, "a", named("a", "b"))).toEqual({ scene: "a" });
  expect(aimOfQuote({ isBegun: true, scene: "b" }, "a", named("a", "b"))).toEqual({ quoted: "a" });
});

test("a voice that has gone is not replaced", () => {
  expect(voiceFor({ voice: "ilse", isBegun: true }, named("narrator"))).toEqual(asks);
  expect(voiceFor({ voice: "ilse", isBegun: false }, named("narrator"))).toEqual({
    value: "narrator",
  });
});

test("a whisper doesn't pass to whoever takes a listener's seat", () => {
  const present = named("one/ana", "two/dee");
  expect(listenersFor({ listeners: ["one/ana", "two/bo"], isBegun: true }, present)).toEqual({
    value: ["one/ana"],
    ...asks,
  });
  expect(listenersFor({ listeners: ["one"], isBegun: true }, present)).toEqual({
    value: ["one/ana"],
  });
});

test.each([
  ["story", {}, true],
  ["thread/1", {}, true],
  ["move/turn-1/post", {}, true],
  ["reply/story/1", { isPublic: true }, true],
  ["reply/story/1", { isPublic: false }, false],
  ["reply/story/1", {}, false],
  ["edit/story/1", {}, false],
  ["whisper", { isPublic: true }, false],
  ["huddle", {}, false],
  ["reply/huddle/1", { isPublic: true }, false],
  ["move/set-menace:desk:menaces/stakes", {}, false],
  ["3f9a1c2e-0000-4000-8000-000000000000:story", {}, false],
])("may %s with %j be recovered in public? %s", (name, aim, may) => {
  expect([mayMoveTo("story", name, aim), mayMoveTo("talk", name, aim)]).toEqual([may, may]);
});
