import { notFound } from "next/navigation";
import { tableEdition, type Edition } from "@/lib/book/edition";
import { liveServices } from "@/lib/platform/services";
import { ensureSample } from "@/lib/practice/sample";
import { findScripts, rulesets } from "@/lib/rulesets/registry";

/** The sample story shown to visitors, from the first ruleset that has one. */
export const [featured] = rulesets.flatMap(({ id }) => {
  const script = findScripts(id)?.sample;
  return script ? [{ ruleset: id, title: script.title, teaser: script.teaser }] : [];
});

export async function sampleEdition(showsMechanics: boolean): Promise<Edition> {
  const services = liveServices();
  const table = featured && (await ensureSample(services, featured.ruleset));
  return table ? tableEdition(services.db, table, showsMechanics) : notFound();
}
