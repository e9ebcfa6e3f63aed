import { SILENT_DAYS, untoldHeirs } from "@/lib/games/succession";
import { gmOf, isOccupied } from "@/lib/games/table";
import { notify, type Change } from "./change";

/** Tells those who may now take over from an absent GM, and the GM. */
export function summonHeirs(change: Change): void {
  const { table, now } = change;
  const heirs = untoldHeirs(table).flatMap(({ from, seats }) => (from <= now ? seats : []));
  if (heirs.length === 0) return;
  table.game.heirsToldAt = now;

  const gm = gmOf(table);
  const { gmTitle } = table.ruleset;
  const why = isOccupied(gm)
    ? `${gm.member.name} has been silent for ${SILENT_DAYS} days or more.`
    : `The ${gmTitle} has left.`;
  for (const heir of new Set(heirs)) {
    change.stirred.add(`seat:${heir.id}`);
    notify(change, heir, {
      kind: "notice",
      subject: `you can take over as ${gmTitle}`,
      text: `${why} To keep the story going, you can take the game over in its settings.`,
    });
  }
  notify(change, gm, {
    kind: "notice",
    subject: "your table is waiting for you",
    text: `You have been silent for ${SILENT_DAYS} days or more, so someone else at the table can now take over as ${gmTitle}. Post anything, or say that you are away, to keep your seat.`,
  });
}
