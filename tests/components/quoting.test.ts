import { expect, test } from "vitest";
import { quoted } from "@/components/timeline/quoting";
import { renderProse } from "@/lib/prose/render";

const post = { id: "3f9a1c2e-0000-4000-8000-000000000000", speaker: "Bo" };

test.each([
  "First line. [/quote] The ibex stands on the roof.",
  "First line. [quote=Cy] The ibex stands on the roof.",
  "[quote=Cy]Who?[/quote][/quote] The ibex stands on the roof.",
])("all of %j stays inside its quote", (source) => {
  const { html } = renderProse(`${quoted(post, source)}Mine.`);
  expect(html).toMatch(/^<blockquote/);
  expect(html).toMatch(/ibex stands on the roof\.<\/p><\/blockquote>\n<p>Mine\.<\/p>$/);
});
