"use client";

import {
  useEffect,
  useImperativeHandle,
  useRef,
  type ClipboardEvent,
  type ComponentProps,
  type KeyboardEvent,
} from "react";
import { useDraft, useMarkOnPage } from "@/components/drafts/use-draft";
import { useSeat } from "@/components/seat/context";
import { apply, isFormatted, pasteFormatted } from "./apply";
import { lengthProblem } from "./length";
import { bold, italic, type Markup } from "./markup";

export type ProseBoxProps = Omit<ComponentProps<"textarea">, "value" | "onChange"> & {
  /** The name of the draft that holds the text until it is sent. */
  draft: string;
};

const SHORTCUTS: Record<string, Markup | undefined> = { b: bold, i: italic };

/** A textarea that grows with its text and saves it as a draft. `ProseField` adds the toolbar. */
export function ProseBox({ draft, ref, className = "control min-h-22", ...rest }: ProseBoxProps) {
  const { language } = useSeat();
  const [body, setBody] = useDraft(draft);
  const box = useRef<HTMLTextAreaElement>(null);
  useImperativeHandle(ref, () => box.current as HTMLTextAreaElement);
  useMarkOnPage(draft);
  // Not `maxLength`, which would silently cut a long paste short.
  useEffect(() => box.current?.setCustomValidity(lengthProblem(body)), [body]);

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    rest.onKeyDown?.(event);
    if (event.defaultPrevented || event.altKey || !(event.metaKey || event.ctrlKey)) return;
    if (event.key === "Enter") event.currentTarget.form?.requestSubmit();
    const markup = SHORTCUTS[event.key];
    if (!markup) return;
    event.preventDefault();
    apply(event.currentTarget, markup);
  }

  function onPaste(event: ClipboardEvent<HTMLTextAreaElement>): void {
    rest.onPaste?.(event);
    if (event.defaultPrevented || !isFormatted(event.clipboardData)) return;
    event.preventDefault();
    void pasteFormatted(event.currentTarget, event.clipboardData);
  }

  return (
    <textarea
      rows={3}
      dir="auto"
      lang={language}
      {...rest}
      ref={box}
      data-draft={draft}
      value={body}
      onChange={(event) => setBody(event.target.value)}
      onKeyDown={onKeyDown}
      onPaste={onPaste}
      className={`field-sizing-content max-h-[60dvh] font-book leading-relaxed ${className}`}
    />
  );
}
