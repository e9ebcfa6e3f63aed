"use client";

import dynamic from "next/dynamic";
import { Empty } from "@/components/ui/notice";

/*
 * Every page that imports the registry loads all the client components that it reaches. These ones
 * depend on Zod and the Skin file reader, so they are loaded only when rendered.
 */

export const SkinEditor = dynamic(() => import("./editor/editor").then((it) => it.SkinEditor), {
  ssr: false,
  loading: () => <Empty>Opening the editor…</Empty>,
});

export const ImportSkin = dynamic(() => import("./import").then((it) => it.ImportSkin), {
  ssr: false,
});

export const Unfinished = dynamic(() => import("./unfinished").then((it) => it.Unfinished), {
  ssr: false,
});
