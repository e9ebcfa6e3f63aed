import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { screensFor } from "@/components/registry";
import { tablePath } from "@/components/seat/paths";
import { Live } from "@/components/table/live";
import { partNamed } from "@/components/table/parts";
import { ButtonLink } from "@/components/ui/button";
import { Page } from "@/components/ui/page";
import { drawOnDemand } from "../../_parts/on-demand";
import { GameFrame } from "../../frame";
import { requireSeat } from "../../seat";

interface Props {
  params: Promise<{ id: string; part: string }>;
  searchParams: Promise<{ of?: string | string[] }>;
}

export const metadata: Metadata = { title: "From the table" };

/** What a fold holds, for a reader without JavaScript. */
export default async function PartPage({ params, searchParams }: Props) {
  const [{ id, part }, { of }] = await Promise.all([params, searchParams]);
  const seated = await requireSeat(id);
  const { game } = seated.seatView;
  if (!partNamed(screensFor(game.ruleset), part)) notFound();
  const [content] = await drawOnDemand(seated, [{ part, of: typeof of === "string" ? of : "" }]);
  return (
    <GameFrame gameId={id}>
      <Page title="From the table">
        <div className="space-y-5">{content}</div>
        <ButtonLink href={tablePath(game.id)} look="quiet" className="w-full">
          Back to the table
        </ButtonLink>
      </Page>
      <Live />
    </GameFrame>
  );
}
