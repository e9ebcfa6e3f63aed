"use client";

import { useEffect, useEffectEvent, useState } from "react";
import { seatRoute, useSeat } from "@/components/seat/context";
import { Button, ButtonLink } from "@/components/ui/button";
import { count } from "@/lib/engine/phrase";
import { scrollOnMount } from "./initial-scroll";

const MARK_AFTER_MS = 800;
const PILL = "pointer-events-auto rounded-full! border-flame! bg-raised text-flame shadow-lg";

interface ReadTrackerProps {
  /** The unread entries on the page, from the top. */
  unread: string[];
  newPosts: number;
  /** The URL of an unread post that is earlier than this page. */
  above: string | null;
  opensAtEnd: boolean;
}

/** An entry's element, or its thread's if the entry is collapsed. */
function elementFor(id: string): Element | null {
  const entry = document.getElementById(`entry-${id}`);
  return entry?.offsetParent ? entry : (entry?.closest(".thread") ?? null);
}

/**
 * Scrolls to the first unread entry, marks entries as read once seen, and links to the next unread.
 */
export function ReadTracker({ unread, newPosts, above, opensAtEnd }: ReadTrackerProps) {
  const url = seatRoute(useSeat(), "read");
  const [seen, setSeen] = useState<string[]>([]);
  const [next, setNext] = useState<string>();
  const ids = unread.join();

  const open = useEffectEvent(() => void (opensAtEnd && scrollOnMount()));
  // Not a layout effect: after a link or a redirect, Next scrolls to the top later than those run.
  useEffect(() => open(), []);

  useEffect(() => {
    const waiting = ids ? ids.split(",") : [];
    const marked = new Set<string>();
    let timer: ReturnType<typeof setTimeout> | undefined;
    // Marks only entries that have been on screen, because a thread's new entries can be far above.
    const observer = new IntersectionObserver((changes) => {
      const shown = changes.filter((change) => change.isIntersecting).map(({ target }) => target);
      for (const id of waiting) if (shown.some((it) => it === elementFor(id))) marked.add(id);
      setNext(waiting.find((id) => !marked.has(id)));
      if (shown.length === 0) return;
      clearTimeout(timer);
      timer = setTimeout(mark, MARK_AFTER_MS);
    });
    function mark(): void {
      timer = undefined;
      setSeen([...marked]);
      const body = JSON.stringify([...marked]);
      fetch(url, { method: "PUT", body, keepalive: true }).catch(() => undefined);
    }
    for (const place of waiting.map(elementFor)) if (place) observer.observe(place);
    return () => {
      observer.disconnect();
      clearTimeout(timer);
      if (timer) mark();
    };
  }, [ids, url]);

  const isWaiting = next !== undefined && unread.includes(next) && !seen.includes(next);
  return (
    <>
      <p role="status" className="sr-only">
        {newPosts > 0 && count(newPosts, "new post")}
      </p>
      {/* Hidden while a form has the focus, where it would cover the submit button. */}
      <div className="pointer-events-none fixed inset-x-0 bottom-20 z-10 m-0 text-center desk:bottom-6 [main:has(form:focus-within)_&]:hidden">
        {above && (
          <ButtonLink href={above} small className={PILL}>
            Unread further back
          </ButtonLink>
        )}
        {!above && isWaiting && (
          <Button
            small
            className={PILL}
            onClick={() => elementFor(next)?.scrollIntoView({ block: "start", behavior: "smooth" })}
          >
            Next unread
          </Button>
        )}
      </div>
    </>
  );
}
