"use client";

import dynamic from "next/dynamic";

// Only the GM sees these forms, so they are loaded only where one is drawn.

export const ItemForm = dynamic(() => import("./item-form").then((it) => it.ItemForm));
export const NotesForm = dynamic(() => import("./notes-form").then((it) => it.NotesForm));
export const PlayForm = dynamic(() => import("./play-form").then((it) => it.PlayForm));
export const OpenSceneForm = dynamic(() => import("./play-form").then((it) => it.OpenSceneForm));
