import { readPassageSource } from "@/lib/play/passage-source";
import { sourceRoute } from "../../../source-route";

/** The Markdown of a passage, fetched when someone opens a move that replaces it. */
export const GET = sourceRoute("key", readPassageSource);
