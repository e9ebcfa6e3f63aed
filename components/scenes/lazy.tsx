"use client";

import dynamic from "next/dynamic";

// Few tables show these forms, so they are loaded only where one is drawn.

export const SceneForm = dynamic(() => import("./scene-form").then((it) => it.SceneForm));
export const SceneOpening = dynamic(() => import("./scene-form").then((it) => it.SceneOpening));
export const SceneNoteForm = dynamic(() =>
  import("./scene-note-form").then((it) => it.SceneNoteForm),
);
