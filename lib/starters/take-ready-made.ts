import { z } from "zod";
import { quoted } from "@/lib/engine/labels";
import { label } from "@/lib/engine/limits";
import { offerFor } from "@/lib/engine/starter";
import { readyMadeOf } from "@/lib/game/ready-made";
import { refuse, type Result } from "@/lib/platform/result";
import { playMove } from "@/lib/play/make-move";
import { command } from "@/lib/transaction/command";

/** Makes a character from the starter story, by the ruleset's ordinary move. Each goes once. */
export const takeReadyMade = command({
  does: "take a ready-made character",
  who: "playing",
  input: z.object({
    name: label.describe("As it is in the game's `readyMade`."),
    changes: z
      .record(label, z.unknown())
      .default({})
      .describe("Other answers to the fields of the choice that makes a character."),
  }),
  async run(tx, me, { name, changes }): Promise<Result> {
    const { game, ruleset, state } = tx.table;
    const wanted = readyMadeOf(game).find((each) => each.name === name);
    if (!wanted) return refuse("refused", `This story has no character called ${quoted(name)}.`);
    if (game.readyMadeTaken.includes(name)) {
      return refuse("refused", `${name} has been taken. Choose someone else.`);
    }
    const offer = offerFor(ruleset.choices(state, me.id), wanted);
    if (!offer) return refuse("refused", `Only a player who needs a character can take ${name}.`);
    const stray = Object.keys(changes).find((key) => !offer.fields.some((it) => it.name === key));
    if (stray) {
      const fields = offer.fields.map((field) => field.name).join(", ");
      return refuse("invalid", `${quoted(stray)} can't be changed. These can: ${fields}.`);
    }

    const move = { ...offer.example, ...wanted.move, ...changes };
    const made = await playMove(tx, me, { move, body: "" });
    if (!made.ok) return made;
    game.readyMadeTaken = [...game.readyMadeTaken, name];
    await tx.db
      .updateTable("games")
      .set({ readyMadeTaken: JSON.stringify(game.readyMadeTaken) })
      .where("id", "=", game.id)
      .execute();
    return made;
  },
});
