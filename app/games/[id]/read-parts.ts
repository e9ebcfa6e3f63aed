"use server";

import { orRefusal } from "@/app/_request/unavailable";
import { updateFor, type PartsRequest } from "./_parts/update";

/** Fetches the open folds of any of a game's pages. It changes nothing. */
export const readParts = orRefusal(async (sent: PartsRequest) => updateFor(sent));
