"use client";

import { useEffect } from "react";

const COVER = ".prose .spoiler, .prose .fold";

/** The browser copies only the elements inside a selection, and so leaves out a cover around it. */
function onCopy(event: ClipboardEvent): void {
  const selection = getSelection();
  if (!selection || selection.isCollapsed || !event.clipboardData) return;
  const range = selection.getRangeAt(0);
  const { commonAncestorContainer: node } = range;
  const element = node instanceof Element ? node : node.parentElement;
  const cover = element?.closest(COVER);
  if (!element || !cover) return;

  let copy: Node = range.cloneContents();
  for (
    let around: Element | null = element;
    around?.closest(COVER);
    around = around.parentElement
  ) {
    const shell = around.cloneNode();
    shell.appendChild(copy);
    copy = shell;
  }
  event.clipboardData.setData("text/html", (copy as Element).outerHTML);
  event.clipboardData.setData("text/plain", selection.toString());
  event.preventDefault();
}

/** Makes words that are copied from under a spoiler or a fold keep their cover when pasted. */
export function CopyCovered() {
  useEffect(() => {
    document.addEventListener("copy", onCopy);
    return () => document.removeEventListener("copy", onCopy);
  }, []);
  return null;
}
