import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { SiteBar } from "@/app/_site-bar/site-bar";
import { RulesReference } from "@/components/rules/reference";
import { Accent } from "@/components/ui/accent";
import { findRuleset } from "@/lib/rulesets/registry";

export async function generateMetadata({
  params,
}: PageProps<"/rules/[ruleset]">): Promise<Metadata> {
  return { title: findRuleset((await params).ruleset)?.title };
}

export default async function RulesPage({ params }: PageProps<"/rules/[ruleset]">) {
  const { id, title, author, reference } = findRuleset((await params).ruleset) ?? notFound();
  return (
    <>
      <Accent ruleset={id} />
      <SiteBar />
      <RulesReference title={title} author={author} reference={reference} />
    </>
  );
}
