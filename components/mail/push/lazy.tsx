"use client";

import dynamic from "next/dynamic";

// Only a table that waits for others, on a device without notifications, loads the offer.
export const PushOffer = dynamic(() => import("./push-offer").then((it) => it.PushOffer));
