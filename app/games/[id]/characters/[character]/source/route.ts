import { readHistorySource } from "@/lib/play/histories";
import { sourceRoute } from "../../../source-route";

/** The Markdown of a character's history, fetched when someone edits it. */
export const GET = sourceRoute("character", readHistorySource);
