"use client";

import dynamic from "next/dynamic";

// Only a GM's table draws this form, so only a GM's table loads it.
export const GroupForm = dynamic(() => import("./group-form").then((it) => it.GroupForm));
