import { readPostSource } from "@/lib/timeline/source";
import { sourceRoute } from "../../../source-route";

/** The Markdown of a post, fetched when someone edits or quotes it. */
export const GET = sourceRoute("entry", readPostSource);
