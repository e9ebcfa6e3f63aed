"use client";

import { useEffect, useRef } from "react";
import { useSnapshot } from "@/components/seat/parts/context";
import { scrollToDecision } from "@/components/timeline/initial-scroll";
import { BARS } from "@/components/timeline/on-screen";
import { closeMats } from "./mats-sheet";

/** A turn that opens this soon after the viewer sent something is taken to follow from it. */
const FOLLOWS_WITHIN_MS = 20_000;

/** What the viewer sent last. It outlives the watcher, which changing a practice seat replaces. */
let sent: { at: number; control: Element; seen: string[] } | null = null;

/** Whether enough of `#turn` shows for its button to stand in the bottom bar. */
export function isAtTurn(): boolean {
  const box = document.getElementById("turn")?.getBoundingClientRect();
  if (!box || box.bottom < BARS.top + 40) return false;
  return box.top < innerHeight * 0.6 || box.bottom <= innerHeight - BARS.foot;
}

function entriesOnPage(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>("#timeline .entry")];
}

function markPlace(): void {
  document.documentElement.toggleAttribute("data-at-turn", isAtTurn());
}

/**
 * Tells the bottom bar when the reader has reached their decision. When their own move opens a
 * turn, it brings that into view. A turn that someone else opens never moves the page.
 * `readsOn` is for a table that answers at once: the page then stops at the first new entry.
 */
export function TurnWatcher({ turns, readsOn }: { turns: string[]; readsOn?: boolean }) {
  const snapshot = useSnapshot();
  const known = useRef(turns);

  useEffect(() => {
    const watching = new AbortController();
    const options = { signal: watching.signal, capture: true, passive: true };
    const resizing = new ResizeObserver(markPlace);
    resizing.observe(document.body);
    addEventListener("scroll", markPlace, options);
    addEventListener("resize", markPlace, options);
    // Buttons that send a command with no form are busy until it is answered, like the rest.
    const sending = new MutationObserver((changes) => {
      const control = changes.map(({ target }) => target as Element).find(isBusy);
      if (control) sent = { at: Date.now(), control, seen: entriesOnPage().map(({ id }) => id) };
    });
    sending.observe(document.body, { subtree: true, attributeFilter: ["aria-busy"] });
    // Once they are writing something else, the page must stay where it is.
    addEventListener("input", () => (sent = null), options);
    return () => {
      watching.abort();
      resizing.disconnect();
      sending.disconnect();
      document.documentElement.removeAttribute("data-at-turn");
    };
  }, []);

  useEffect(() => {
    const before = known.current;
    known.current = turns;
    markPlace();
    if (!sent || Date.now() - sent.at > FOLLOWS_WITHIN_MS) return;
    const isAnswered = before.some((id) => !turns.includes(id));
    const opened = turns.find((id) => !before.includes(id));
    const isFocusLost = !sent.control.isConnected;
    if (!opened && !isAnswered && !isFocusLost) return;
    const wasInMats = document.querySelector("#mats:is([data-open], :focus-within)") !== null;
    const { seen } = sent;
    sent = null;
    if (wasInMats && !opened) return;
    const next =
      (!isAnswered && document.querySelector<HTMLElement>(`[data-turn="${opened}"]`)) ||
      document.querySelector<HTMLElement>("[data-stage-first]") ||
      document.getElementById("turn");
    closeMats();
    if (next && (opened || (isAnswered && turns.length > 0))) scrollToDecision(next);
    const news = readsOn && entriesOnPage().find((it) => it.offsetParent && !seen.includes(it.id));
    if (news && news.getBoundingClientRect().top < BARS.top) news.scrollIntoView();
    if (opened || document.activeElement === document.body) {
      // After the mats have closed, since the page behind them is inert.
      setTimeout(() => next?.focus({ preventScroll: true }), 30);
    }
  }, [turns, snapshot, readsOn]);

  return null;
}

function isBusy(control: Element): boolean {
  return control.hasAttribute("aria-busy");
}
