"use client";

import { useEffect, useRef, useState, useSyncExternalStore, type ReactNode } from "react";
import { Fetched } from "@/components/seat/on-demand";
import { useSnapshot } from "@/components/seat/parts/context";
import { scrollToDecision } from "@/components/timeline/initial-scroll";
import { useBackCloses } from "@/components/ui/back-closes";
import { Button } from "@/components/ui/button";

const DESK = "(min-width: 72rem)";
const CLOSE = "vigil:close-mats";

export function closeMats(): void {
  dispatchEvent(new Event(CLOSE));
}

function watchWidth(onChange: () => void): () => void {
  const query = matchMedia(DESK);
  query.addEventListener("change", onChange);
  return () => query.removeEventListener("change", onChange);
}

/** Shows and focuses a link's target, after a short wait for the sheet to open or close. */
function goTo(target: HTMLElement): void {
  const fold = target.closest("details");
  if (fold) fold.open = true;
  const opener = target.querySelector<HTMLElement>(":scope > [aria-expanded=false]");
  setTimeout(() => {
    if (opener && target.id.startsWith("write-")) return opener.click();
    target.focus({ preventScroll: true });
    if (target.id === "turn") scrollToDecision(target);
    else if (target.id !== "mats") target.scrollIntoView({ block: "center" });
  }, 30);
}

interface MatsSheetProps {
  /** What stands above the ruleset's mats, which are fetched when they come into view. */
  mats: ReactNode;
  /** The rest of the table, which is inert while the sheet covers it. */
  children: ReactNode;
}

/**
 * The mats: beside the column on a wide screen, and a sheet over it on a phone. Plain links
 * (`#mats`, `#turn`, `#write-…`) open and close it, so they also work without JavaScript.
 */
export function MatsSheet({ mats, children }: MatsSheetProps) {
  const [isOpened, setOpened] = useState(false);
  const isDesk = useSyncExternalStore(
    watchWidth,
    () => matchMedia(DESK).matches,
    () => false,
  );
  const isOpen = isOpened && !isDesk;
  // Once fetched they stay, so that a half-filled form outlasts a look at the story.
  const [isWanted, setWanted] = useState(false);
  if (!isWanted && (isOpened || isDesk)) setWanted(true);

  useEffect(() => {
    function follow(hash: string): boolean {
      const target = /^#(turn|mats|write-.+)$/.test(hash) && document.getElementById(hash.slice(1));
      if (!target) return false;
      setOpened(target.id === "mats");
      goTo(target);
      return true;
    }
    function onClick(event: MouseEvent): void {
      const link = event.target instanceof Element && event.target.closest("a");
      if (!link || link.pathname !== location.pathname) return;
      if (follow(link.hash)) event.preventDefault();
      else setOpened(false);
    }
    function onHash(): void {
      // Arriving at `#turn` means the first unread post, which the timeline scrolls to.
      if (location.hash === "#turn" || follow(location.hash))
        history.replaceState(null, "", location.pathname + location.search);
    }
    const watching = new AbortController();
    document.addEventListener("click", onClick, watching);
    addEventListener("hashchange", onHash, watching);
    addEventListener(CLOSE, () => setOpened(false), watching);
    // Deferred: Next patches `history` just after this effect, and must see the `replaceState`.
    const first = setTimeout(onHash);
    return () => {
      watching.abort();
      clearTimeout(first);
    };
  }, []);

  // Making a move removes its form. Move the focus to the sheet, or it would fall to the body.
  const snapshot = useSnapshot();
  const sheet = useRef<HTMLElement>(null);
  const focused = useRef<Element>(null);
  useEffect(() => {
    if (!focused.current || focused.current.isConnected) return;
    focused.current = null;
    if (document.activeElement === document.body) sheet.current?.focus({ preventScroll: true });
  }, [snapshot]);

  function close(): void {
    setOpened(false);
    setTimeout(() => document.getElementById("open-mats")?.focus(), 30);
  }
  useBackCloses(isOpen, close);

  return (
    <div className="table-grid">
      <div inert={isOpen} className="min-w-0 desk:col-start-2">
        {children}
      </div>
      {isOpen && <div className="fixed inset-0 z-20 bg-soot/70" onClick={close} />}
      <aside
        id="mats"
        ref={sheet}
        aria-label="Mats"
        tabIndex={-1}
        data-open={isOpen || undefined}
        onFocus={({ target }) => void (focused.current = target)}
        onKeyDown={(event) => event.key === "Escape" && isOpen && close()}
        className="sheet outline-none"
      >
        <div className="sticky top-0 z-20 flex items-center justify-between border-b border-line bg-ground pl-4 desk:hidden">
          <p className="eyebrow">Mats</p>
          <Button look="quiet" onClick={close}>
            Back to the story
          </Button>
        </div>
        <div className="space-y-5 p-4 pb-10">
          {mats}
          <Fetched part="mats" isWanted={isWanted} />
        </div>
      </aside>
    </div>
  );
}
