import { useEffect, useLayoutEffect, type RefObject } from "react";

function fit(box: HTMLTextAreaElement | null): void {
  if (!box?.offsetParent || getComputedStyle(box).getPropertyValue("field-sizing") === "content")
    return;
  // Measuring shrinks the box. Its parent keeps its height meanwhile, or the page would scroll.
  const { style } = box.parentElement ?? box;
  const [minHeight, scrolled] = [style.minHeight, box.scrollTop];
  style.minHeight = `${box.parentElement?.offsetHeight}px`;
  box.style.height = "0";
  box.style.height = `${box.scrollHeight + box.offsetHeight - box.clientHeight}px`;
  style.minHeight = minHeight;
  box.scrollTop = scrolled;
}

/** Makes a textarea as tall as its text, in browsers that lack `field-sizing`. */
export function useGrowing(box: RefObject<HTMLTextAreaElement | null>, text: string): void {
  useLayoutEffect(() => fit(box.current), [box, text]);
  // The width changes when a phone is turned, or when the fold that the box is in opens.
  useEffect(() => {
    let width = box.current?.clientWidth;
    const watcher = new ResizeObserver(() => {
      if (box.current?.clientWidth === width) return;
      width = box.current?.clientWidth;
      requestAnimationFrame(() => fit(box.current));
    });
    if (box.current) watcher.observe(box.current);
    return () => watcher.disconnect();
  }, [box]);
}
