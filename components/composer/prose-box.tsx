"use client";

import {
  useEffect,
  useImperativeHandle,
  useRef,
  useState,
  type ClipboardEvent,
  type ComponentProps,
  type KeyboardEvent,
} from "react";
import { useDraft, useMarkOnPage } from "@/components/drafts/use-draft";
import { useSeat } from "@/components/seat/context";
import { useIsOnItsWay } from "@/components/seat/under-way";
import type { Aim } from "@/lib/timeline/draft-record";
import { apply, isFormatted, pasteFormatted } from "./apply";
import { lengthProblem } from "./length";
import { bold, italic, type Markup } from "./markup";
import { useGrowing } from "./use-growing";

export type ProseBoxProps = Omit<ComponentProps<"textarea">, "value" | "onChange"> & {
  /** The name of the draft that holds the text until it is sent. */
  draft: string;
  /** Where the form says that the words will go. The draft remembers it from its first word. */
  aim?: Aim;
  /** The stored text that the draft is to replace. It is shown, but is no draft until it is changed. */
  initial?: string;
};

const SHORTCUTS: Record<string, Markup | undefined> = { b: bold, i: italic };

/** A textarea that grows with its text and saves it as a draft. `ProseField` adds the toolbar. */
export function ProseBox(props: ProseBoxProps) {
  const { draft, aim, initial = "", ref, className = "control min-h-22", ...rest } = props;
  const { language } = useSeat();
  const [body, setBody] = useDraft(draft, aim);
  const [isTouched, setTouched] = useState(false);
  const text = body || (isTouched ? "" : initial);
  const box = useRef<HTMLTextAreaElement>(null);
  useImperativeHandle(ref, () => box.current as HTMLTextAreaElement);
  useMarkOnPage(draft);
  // The draft stays until the answer comes, but its words stand in the timeline meanwhile.
  const isOnItsWay = useIsOnItsWay(text);
  useGrowing(box, text);
  // Not `maxLength`, which would silently cut a long paste short.
  const problem = rest.required && text !== body ? "Nothing has changed yet." : lengthProblem(body);
  useEffect(() => box.current?.setCustomValidity(problem), [problem]);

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
      data-on-its-way={isOnItsWay || undefined}
      value={text}
      onChange={(event) => {
        setTouched(true);
        setBody(event.target.value);
      }}
      onKeyDown={onKeyDown}
      onPaste={onPaste}
      className={`field-sizing-content max-h-[60dvh] font-book leading-relaxed data-on-its-way:text-transparent [unicode-bidi:plaintext] ${className}`}
    />
  );
}
