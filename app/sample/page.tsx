import type { Metadata } from "next";
import { SiteBar } from "@/app/_site-bar/site-bar";
import { readBookQuery } from "@/components/book/paths";
import { Reader } from "@/components/book/reader";
import { ButtonLink } from "@/components/ui/button";
import { readBookPage } from "@/lib/book/page";
import { sampleEdition } from "./sample";

export const metadata: Metadata = { title: "A sample story" };

export default async function SamplePage({ searchParams }: PageProps<"/sample">) {
  const { at, showsMechanics } = readBookQuery(await searchParams);
  const page = await readBookPage(await sampleEdition(showsMechanics), at);
  return (
    <>
      <SiteBar>
        <p className="truncate font-book text-lg italic">A sample story</p>
      </SiteBar>
      <Reader page={page} base="/sample">
        <ButtonLink href="/try" small>
          Try a guided story
        </ButtonLink>
      </Reader>
    </>
  );
}
