"use client";

import { useEffect, useRef, useState, useSyncExternalStore, type ReactNode } from "react";
import { XCardButton } from "@/components/safety/x-card-button";
import { useBackCloses } from "@/components/ui/back-closes";
import { Button, buttonClass } from "@/components/ui/button";

type SheetName = "turn" | "mats";

interface SheetsProps {
  turn: ReactNode;
  mats: ReactNode;
  /** Whose turn it is, for the bar at the foot of a phone. */
  status: ReactNode;
  isMyTurn: boolean;
  /** One more button for that bar. */
  shortcut?: ReactNode;
  children: ReactNode;
}

const DESK = "(min-width: 72rem)";

function watchWidth(onChange: () => void): () => void {
  const query = matchMedia(DESK);
  query.addEventListener("change", onChange);
  return () => query.removeEventListener("change", onChange);
}

/** Focuses a link's target, after a short wait for the sheets to open or close. */
function focusSoon(target: HTMLElement): void {
  const fold = target.closest("details");
  if (fold) fold.open = true;
  const opener = target.querySelector<HTMLElement>(":scope > [aria-expanded=false]");
  setTimeout(() => {
    if (opener) return opener.click();
    target.focus({ preventScroll: true });
    if (!target.matches(".sheet")) target.scrollIntoView({ block: "center" });
  }, 30);
}

/**
 * The table's three parts: side by side on a wide screen, and on a phone two sheets over the
 * timeline. Plain links open them (`#turn`, `#mats`, `#write-…`), so they work from mail and
 * without JavaScript.
 */
export function Sheets({ turn, mats, status, isMyTurn, shortcut, children }: SheetsProps) {
  const [opened, setOpened] = useState<SheetName | null>(null);
  const isDesk = useSyncExternalStore(
    watchWidth,
    () => matchMedia(DESK).matches,
    () => true,
  );
  const open = isDesk ? null : opened;

  useEffect(() => {
    function follow(hash: string): boolean {
      const target = /^#(turn|mats|write-.+)$/.test(hash) && document.getElementById(hash.slice(1));
      if (!target) return false;
      setOpened(target.id === "turn" || target.id === "mats" ? target.id : null);
      focusSoon(target);
      return true;
    }
    function onClick(event: MouseEvent): void {
      const link = event.target instanceof Element && event.target.closest("a");
      if (!link || link.pathname !== location.pathname) return;
      if (follow(link.hash)) event.preventDefault();
      else setOpened(null);
    }
    function onHash(): void {
      if (follow(location.hash))
        history.replaceState(null, "", location.pathname + location.search);
    }
    const watching = new AbortController();
    document.addEventListener("click", onClick, watching);
    addEventListener("hashchange", onHash, watching);
    // Deferred: Next patches `history` just after this effect, and must see the `replaceState`.
    const first = setTimeout(onHash);
    return () => {
      watching.abort();
      clearTimeout(first);
    };
  }, []);

  // Making a move removes its form. Move the focus to the sheet, or it would fall to the body.
  const focused = useRef<{ control: Element; sheet: HTMLElement }>(null);
  useEffect(() => {
    if (!focused.current || focused.current.control.isConnected) return;
    const { sheet } = focused.current;
    focused.current = null;
    if (document.activeElement !== document.body) return;
    sheet.focus({ preventScroll: true });
    if (sheet.id === "turn") sheet.scrollTo(0, 0);
  }, [turn, mats]);

  function close(): void {
    const opener = document.getElementById(`open-${open}`);
    setOpened(null);
    setTimeout(() => opener?.focus(), 30);
  }

  useBackCloses(open !== null, close);

  const sheet = (name: SheetName, title: string, content: ReactNode, place: string) => (
    <aside
      id={name}
      aria-label={title}
      tabIndex={-1}
      data-open={open === name || undefined}
      onFocus={({ target, currentTarget }) => {
        focused.current = { control: target, sheet: currentTarget };
      }}
      onKeyDown={(event) => event.key === "Escape" && open && close()}
      className={`sheet outline-none desk:row-start-1 ${place}`}
    >
      <div className="sticky top-0 z-20 flex items-center justify-between border-b border-line bg-ground pl-4 desk:hidden">
        <p className="eyebrow">{title}</p>
        <div className="flex">
          <a href={name === "turn" ? "#mats" : "#turn"} className={buttonClass({ look: "quiet" })}>
            {name === "turn" ? "Mats" : "Turn"}
          </a>
          <Button look="quiet" onClick={close}>
            Back to the story
          </Button>
        </div>
      </div>
      <div className="space-y-5 p-4 pb-10">{content}</div>
    </aside>
  );

  return (
    <div className="mx-auto max-w-[96rem] desk:grid desk:grid-cols-[minmax(19rem,22rem)_minmax(28rem,1fr)_minmax(23rem,26rem)]">
      {sheet("turn", "Turn", turn, "desk:col-start-3")}
      <main
        inert={open !== null}
        className="min-w-0 border-line desk:col-start-2 desk:row-start-1 desk:border-x"
      >
        {children}
      </main>
      {sheet("mats", "Mats", mats, "desk:col-start-1")}
      {open && <div className="fixed inset-0 z-20 bg-soot/70" onClick={close} />}
      <nav
        aria-label="Turn and mats"
        inert={open !== null}
        className="fixed inset-x-0 bottom-0 z-10 flex justify-center gap-2 border-t border-line bg-ground p-2 desk:hidden"
      >
        <XCardButton look="plain" />
        <a
          id="open-turn"
          href="#turn"
          className={buttonClass(
            { look: isMyTurn ? "primary" : "plain" },
            "max-w-md min-w-0 grow px-2 py-0.5",
          )}
        >
          <span className="line-clamp-2 text-center text-[0.9375rem] leading-[1.125rem]">
            {status}
          </span>
        </a>
        <a id="open-mats" href="#mats" className={buttonClass({})}>
          Mats
        </a>
        {shortcut}
      </nav>
    </div>
  );
}
