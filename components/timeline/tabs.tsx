import Link from "next/link";
import { tablePath } from "@/components/seat/paths";
import { Badge } from "@/components/ui/notice";
import type { Channel } from "@/lib/game/fact";
import type { SeatView } from "@/lib/game/seat-view";

type Tab = Channel | "notes";

const TITLES: Record<Tab, string> = {
  story: "Story",
  talk: "Table talk",
  huddle: "Huddle",
  notes: "Notes",
};

export function channelsOf(seatView: SeatView): Channel[] {
  return seatView.me.role === "player" ? ["story", "talk", "huddle"] : ["story", "talk"];
}

interface TabsProps {
  seatView: SeatView;
  current: Tab;
  unread: Record<Channel, number>;
}

export function Tabs({ seatView, current, unread }: TabsProps) {
  const { id } = seatView.game;
  const tabs: Tab[] = [...channelsOf(seatView), "notes"];
  return (
    <nav aria-label="Timelines" className="flex justify-center">
      {tabs.map((channel) => (
        <Link
          key={channel}
          href={channel === "notes" ? `/games/${id}/notes` : tablePath(id, channel)}
          prefetch={false}
          scroll={channel === "notes"}
          aria-current={channel === current ? "page" : undefined}
          className="flex h-9 items-center gap-1.5 border-b-2 border-transparent px-2 whitespace-nowrap sm:px-3 text-soft hover:text-ink aria-[current]:border-flame aria-[current]:text-ink"
        >
          {TITLES[channel]}
          {channel !== current && channel !== "notes" && unread[channel] > 0 && (
            <Badge lit>
              {unread[channel]}
              <span className="sr-only"> unread</span>
            </Badge>
          )}
        </Link>
      ))}
    </nav>
  );
}
