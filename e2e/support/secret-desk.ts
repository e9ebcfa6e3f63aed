import { playPrepared } from "@/lib/desk/play";
import { prepare } from "@/lib/desk/prepare";
import { secretWriter, type Game, type Secrets } from "./markers";

/**
 * One of each kind of thing on the GM's desk, and an NPC who has been introduced from it.
 * Returns the ids under which they can be asked for.
 */
export async function plantDesk(game: Game, secrets: Secrets) {
  const words = secretWriter(secrets);
  const hidden = (kind: string, name: string) => ({
    kind,
    title: words(`title of a ${name}`, "gm"),
    body: words(name, "gm"),
    notes: words(`notes on a ${name}`, "gm"),
  });
  const steps = [{ attribute: "focus", difficulty: 9, task: words("lined-up task", "gm") }];
  const items = [
    { kind: "npc", title: "Odo", notes: words("notes on a known NPC", "gm") },
    { ...hidden("scene", "prepared scene"), terms: { chapter: words("coming chapter", "gm") } },
    { ...hidden("challenge", "prepared Challenge"), terms: { steps } },
    hidden("danger", "prepared danger"),
    hidden("npc", "hidden NPC"),
  ];
  const [known = "", ...unplayed] = (await game.gm.do(prepare, { items })).itemIds;
  await game.gm.do(playPrepared, { itemId: known, sceneId: game.sceneId });
  const odo = (await game.table()).characters.find(({ name }) => name === "Odo");
  return [...unplayed, odo?.id ?? ""];
}
