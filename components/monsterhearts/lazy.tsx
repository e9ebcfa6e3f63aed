"use client";

import dynamic from "next/dynamic";

/*
 * Every table loads all the client components that the registry reaches. Server components import
 * this game's forms from here, so that only a page that shows one loads them.
 */

export const AskedMove = dynamic(() => import("./leaves").then((it) => it.AskedMove));
export const ChoiceForm = dynamic(() => import("./leaves").then((it) => it.ChoiceForm));
export const StoryMove = dynamic(() => import("./leaves").then((it) => it.StoryMove));
export const StringsForm = dynamic(() => import("./leaves").then((it) => it.StringsForm));
export const WaysForm = dynamic(() => import("./leaves").then((it) => it.WaysForm));
