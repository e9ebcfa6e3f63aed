// The second half of a double tap must not act on whatever the first half put under the finger: the
// next claim in a queue, a confirmation, a sheet. A control that stays as it was and sends nothing,
// such as a stepper or a checkbox, can be tapped as fast as anyone likes.

/** The longest gap within a double tap. */
const DOUBLE_TAP_MS = 500;
/** Nobody reacts faster than this, so a tap this soon after an answer was meant for the old page. */
const REACTION_MS = 250;

let watching = new AbortController();

/**
 * Calls `check` whenever the page may have changed, until a second press would be deliberate.
 * `isSpent` is true once pressing the same control again would do something new.
 */
function watch(control: Element, check: (isSpent: boolean, isRedrawn: boolean) => void): void {
  const { signal } = watching;
  const label = control.textContent;
  // A toggle's label may change as it is picked, and a second press only puts it back.
  const isToggle = control.matches("[aria-pressed], [aria-checked]");
  let until = performance.now() + DOUBLE_TAP_MS;
  let hasSent = control instanceof HTMLButtonElement && control.type === "submit" && !!control.form;
  let wasBusy = false;

  function look(isRedrawn: boolean): void {
    // A busy control ignores presses by itself.
    const isBusy = control.isConnected && control.closest("[aria-busy]") !== null;
    if (isBusy || wasBusy) until = Math.max(until, performance.now() + REACTION_MS);
    hasSent ||= isBusy;
    wasBusy = isBusy;
    const isRelabelled = !isToggle && control.textContent !== label;
    if (performance.now() > until) watching.abort();
    else check(!isBusy && (hasSent || isRelabelled), isRedrawn);
  }

  // A waiting tap is delivered before the next frame, so a redraw can't wait for one.
  const observer = new MutationObserver(() => look(true));
  observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  // Popovers and sliding sheets move without changing the document.
  const timer = setInterval(() => look(false), 16);
  signal.addEventListener("abort", () => {
    observer.disconnect();
    clearInterval(timer);
  });
}

/** A `clip-path` that cuts a shield centred on a spot down to the control there. */
function outlineOf(control: Element, x: number, y: number): string {
  const { top, right, bottom, left } = control.getBoundingClientRect();
  const gaps = [y - top, right - x, bottom - y, x - left];
  return `inset(${gaps.map((gap) => `calc(50% - ${gap}px)`).join(" ")})`;
}

/** Covers the spot that was tapped, once the control there has been used up or has moved. */
function guardSpot(control: Element, x: number, y: number): void {
  const shield = document.createElement("div");
  shield.className = "tap-shield";
  shield.popover = "manual";
  shield.style.translate = `${x}px ${y}px`;
  // Keeps the focus where it is.
  shield.onmousedown = (event) => event.preventDefault();
  watching.signal.addEventListener("abort", () => shield.remove());

  let clip = "";
  watch(control, (isSpent) => {
    const under = document.elementsFromPoint(x, y).find((it) => it !== shield);
    const isInPlace = control.contains(under ?? null);
    if (isInPlace && !isSpent) return shield.remove();
    // While the control stays where it was, a tap on its neighbour is deliberate.
    const wanted = isInPlace ? outlineOf(control, x, y) : "";
    if (wanted !== clip) shield.style.clipPath = clip = wanted;
    // A tap on anything outside an open popover would close it.
    const home = document.querySelector("[popover=auto]:is(:popover-open)") ?? document.body;
    if (shield.parentNode === home) return;
    home.prepend(shield);
    shield.showPopover?.();
  });
}

/** Ignores Enter and Space on a control that has been used up, or that a redraw has focused. */
function guardFocus(control: Element): void {
  const pressed = document.activeElement;
  let held: Element | null = null;
  watch(control, (isSpent, isRedrawn) => {
    const focused = document.activeElement;
    if (focused === pressed ? isSpent : isRedrawn) held = focused;
  });
  function onKeyDown(event: KeyboardEvent): void {
    if (!isPress(event)) return watching.abort();
    if (event.target === held) event.preventDefault();
  }
  addEventListener("keydown", onKeyDown, { capture: true, signal: watching.signal });
}

/** Whether a key would press a control or send its form, and not just type. */
function isPress({ key, target }: KeyboardEvent): boolean {
  const pressable = key === "Enter" ? "button, a, input" : key === " " ? "button" : null;
  return pressable !== null && target instanceof Element && target.matches(pressable);
}

/** Guards every button and link on the page. */
export function guardAgainstDoubleTaps(signal: AbortSignal): void {
  const options = { capture: true, signal };
  addEventListener(
    "click",
    ({ target, detail, clientX, clientY, isTrusted }) => {
      const control = isTrusted && target instanceof Element && target.closest("button, a[href]");
      if (!control) return;
      watching.abort();
      watching = new AbortController();
      if (detail === 0) guardFocus(control);
      else guardSpot(control, clientX, clientY);
    },
    options,
  );
  // A press that has begun elsewhere is deliberate, and must not be covered before it ends.
  addEventListener(
    "pointerdown",
    ({ target }) => {
      if (target instanceof Element && !target.closest(".tap-shield, [aria-busy]"))
        watching.abort();
    },
    options,
  );
  // A key that is held down presses once.
  addEventListener(
    "keydown",
    (event) => {
      if (event.repeat && isPress(event)) event.preventDefault();
    },
    options,
  );
}
