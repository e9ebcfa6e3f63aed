import { useEffect, useEffectEvent } from "react";

// Back closes an open popover or sheet, and doesn't leave the page. Opening one adds a spare entry
// to the history, for Back to use up. Closing it any other way leaves the spare for next time:
// going back from here would cancel a link that is being followed.

/** Marks the entry under a spare. Next rewrites the current entry, so the spare can't be marked. */
const UNDER_SPARE = "vigilUnderSpare";

let spare: string | null = null;
let closeSheet: (() => void) | null = null;

const here = (): string => `${history.length} ${location.href}`;

function addSpare(): void {
  if (spare === here()) return;
  // With Next's own state in them, Next takes neither call for a navigation.
  const state = history.state as object;
  history.replaceState({ ...state, [UNDER_SPARE]: true }, "");
  // Or Back would also scroll to wherever the page was when the spare was added.
  history.scrollRestoration = "manual";
  history.pushState(state, "");
  history.scrollRestoration = "auto";
  spare = here();
}

function onPopState(event: PopStateEvent): void {
  spare = null;
  const { [UNDER_SPARE]: isUnderSpare, ...state } = (event.state ?? {}) as Record<string, unknown>;
  if (!isUnderSpare) return;
  history.replaceState(state, "");
  const popover = document.querySelector<HTMLElement>("[popover=auto]:is(:popover-open)");
  if (!popover && !closeSheet) return history.back();
  // Next would drop the answer to a form that is on its way.
  event.stopImmediatePropagation();
  if (popover) popover.hidePopover();
  else closeSheet?.();
  setTimeout(() => {
    history.scrollRestoration = "auto";
    if (closeSheet && popover) addSpare();
  });
}

/** Makes Back close any popover on the page, and the sheet of `useBackCloses`. */
export function closeOnBack(signal: AbortSignal): void {
  const options = { capture: true, signal };
  addEventListener("popstate", onPopState, options);
  addEventListener(
    "toggle",
    ({ target, newState }) => {
      if (newState === "open" && (target as HTMLElement).popover === "auto") addSpare();
    },
    options,
  );
}

export function useBackCloses(isOpen: boolean, close: () => void): void {
  const onBack = useEffectEvent(close);
  useEffect(() => {
    if (!isOpen) return;
    addSpare();
    closeSheet = () => onBack();
    return () => void (closeSheet = null);
  }, [isOpen]);
}
