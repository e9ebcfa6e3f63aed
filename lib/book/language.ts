import { z } from "zod";
import { changedSince, was } from "@/lib/platform/changed-since";
import { DONE, refuse } from "@/lib/platform/result";
import { command } from "@/lib/transaction/command";

/** A language, with a script and a region if wanted: "he", "pt-BR", "zh-Hant". */
const LANGUAGE_TAG = /^[a-z]{2,3}(-[a-z]{4})?(-([a-z]{2}|\d{3}))?$/i;

const languageNames = new Intl.DisplayNames("en", { type: "language", fallback: "none" });

/** Sets the language that the story is written in. Vigil's own words stay in English. */
export const setLanguage = command({
  does: "set the story's language",
  who: "gm",
  input: z.object({ language: z.string().trim().max(20), was }),
  async run({ db, table, audiencesToRefresh }, _me, input) {
    if (!LANGUAGE_TAG.test(input.language) || !languageNames.of(input.language)) {
      return refuse("invalid", "That isn't a language tag that Vigil knows, such as he or pt-BR.");
    }
    const language = new Intl.Locale(input.language).toString();
    const present = table.game.language;
    const news = `The language is now ${languageNames.of(present) ?? present}.`;
    const stale = changedSince({ was: input.was, present, wanted: language }, news);
    if (stale) return stale;
    table.game.language = language;
    await db.updateTable("games").set({ language }).where("id", "=", table.game.id).execute();
    audiencesToRefresh.add("table");
    return DONE;
  },
});

// prettier-ignore
const USUAL = [
  "ar", "bg", "bn", "ca", "cs", "cy", "da", "de", "el", "en", "es", "et", "eu", "fa", "fi", "fil",
  "fr", "ga", "gl", "he", "hi", "hr", "hu", "id", "is", "it", "ja", "ko", "lt", "lv", "ms", "nb",
  "nl", "pl", "pt", "pt-BR", "ro", "ru", "sk", "sl", "sr", "sv", "sw", "ta", "th", "tr", "uk", "ur",
  "vi", "yi", "zh-Hans", "zh-Hant",
];

/** The languages that the form offers, by their English names. A game's own is always among them. */
export function languagesWith(own: string): { tag: string; name: string }[] {
  return [...new Set([...USUAL, own])]
    .map((tag) => ({ tag, name: languageNames.of(tag) ?? tag }))
    .toSorted((a, b) => a.name.localeCompare(b.name, "en"));
}

/** Whether a book in this language turns its pages from right to left. */
export function isRightToLeft(language: string): boolean {
  const { script = "" } = new Intl.Locale(language).maximize();
  return ["Hebr", "Arab", "Syrc", "Thaa", "Nkoo", "Adlm"].includes(script);
}
