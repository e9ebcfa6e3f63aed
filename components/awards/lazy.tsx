"use client";

import dynamic from "next/dynamic";

// Only a table with a conversation about the fallen shows these, so only it loads them.

export const PostClaims = dynamic(() => import("./post-claims").then((it) => it.PostClaims));
export const RemembranceForm = dynamic(() =>
  import("./remembrance-form").then((it) => it.RemembranceForm),
);
export const VerdictForm = dynamic(() => import("./verdict-form").then((it) => it.VerdictForm));
export const Verdict = dynamic(() => import("./verdict-form").then((it) => it.Verdict));
export const OwnLine = dynamic(() => import("./own-line").then((it) => it.OwnLine));
