"use client";

import { useEffect } from "react";

/** Keeps the tab's title true between whole pages, which get theirs from their metadata. */
export function PageTitle({ title }: { title: string }) {
  useEffect(() => {
    document.title = `${title} · Vigil`;
  }, [title]);
  return null;
}
