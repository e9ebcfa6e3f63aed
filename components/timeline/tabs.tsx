import Link from "next/link";
import { Badge } from "@/components/ui/notice";
import type { Sight } from "@/lib/games/sight";
import type { Channel } from "@/lib/timeline/fact";
import { tablePath } from "./paths";

const TITLES: Record<Channel, string> = { story: "Story", talk: "Table talk", huddle: "Huddle" };

export function channelsOf(sight: Sight): Channel[] {
  return sight.me.role === "player" ? ["story", "talk", "huddle"] : ["story", "talk"];
}

interface TabsProps {
  sight: Sight;
  current: Channel;
  unread: Record<Channel, number>;
}

export function Tabs({ sight, current, unread }: TabsProps) {
  return (
    <nav aria-label="Timelines" className="flex justify-center">
      {channelsOf(sight).map((channel) => (
        <Link
          key={channel}
          href={tablePath(sight.game.id, channel)}
          prefetch={false}
          scroll={false}
          aria-current={channel === current ? "page" : undefined}
          className="flex h-10 items-center gap-1.5 border-b-2 border-transparent px-3 text-soft hover:text-ink aria-[current]:border-flame aria-[current]:text-ink"
        >
          {TITLES[channel]}
          {channel !== current && unread[channel] > 0 && (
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
