import { notFound } from "next/navigation";
import { ensureSample } from "@/lib/commands/play-script-sample";
import { liveWorld } from "@/lib/games/world";
import { findScripts, rulesets } from "@/lib/rulesets/registry";
import { tableEdition, type Edition } from "@/lib/story/edition";

/** The story that Vigil shows to visitors: that of the first game which has one. */
export const [featured] = rulesets.flatMap(({ id }) => {
  const script = findScripts(id)?.sample;
  return script ? [{ ruleset: id, title: script.title, teaser: script.teaser }] : [];
});

export async function sampleEdition(showsMechanics: boolean): Promise<Edition> {
  const world = liveWorld();
  const table = featured && (await ensureSample(world, featured.ruleset));
  return table ? tableEdition(world.db, table, showsMechanics) : notFound();
}
