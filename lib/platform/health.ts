import { sql } from "kysely";
import { logError } from "./log";
import { liveServices } from "./services";

/** What is wrong, or null if the settings are valid and the migrated database can be written. */
export async function healthFault(): Promise<"disk-full" | "away" | null> {
  try {
    // It changes no row, but a database that has stopped writing refuses it.
    await sql`update heartbeat set sole = sole where false`.execute(liveServices().db);
    return null;
  } catch (error) {
    logError("health check", error);
    return error instanceof Error && error.name === "DiskFullError" ? "disk-full" : "away";
  }
}
