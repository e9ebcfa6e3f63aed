"use client";

import dynamic from "next/dynamic";

// Only a player who is choosing a character draws this form, so only their table loads it.
export const TakeForm = dynamic(() => import("./take-form").then((it) => it.TakeForm));
