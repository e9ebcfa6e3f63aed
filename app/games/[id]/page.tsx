import type { Metadata } from "next";
import { PartsProvider, Slot } from "@/components/seat/parts/context";
import { PAGE } from "@/components/seat/parts/patch";
import { titleOf } from "@/components/table/status";
import { isId } from "@/lib/platform/ids";
import { drawTable } from "./_parts/table";
import { snapshotOf } from "./_parts/update";
import { EarlyScroll } from "./early-scroll";
import { requireSeat } from "./seat";
import { actAtTable, readTable } from "./table-actions";

export async function generateMetadata({ params }: PageProps<"/games/[id]">): Promise<Metadata> {
  return { title: titleOf((await requireSeat((await params).id)).seatView) };
}

export default async function TablePage({ params, searchParams }: PageProps<"/games/[id]">) {
  const [{ id }, query] = await Promise.all([params, searchParams]);
  const seated = await requireSeat(id);
  const from = isId(query.from) ? query.from : undefined;
  const page = await drawTable(seated, { channel: query.tab, from, kept: from ? [from] : [] });
  return (
    <PartsProvider drawn={snapshotOf(seated, page)} read={readTable} actAndRead={actAtTable}>
      <Slot name={PAGE} />
      <EarlyScroll />
    </PartsProvider>
  );
}
