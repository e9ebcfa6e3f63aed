import type { Instrumentation } from "next";
import { logError } from "@/lib/platform/log";

/** Next runs this once in each server, before its first request, whatever started it. */
export async function register(): Promise<void> {
  if (process.env.NEXT_RUNTIME === "nodejs") {
    const { stopUnlessConfigured } = await import("@/lib/platform/start-up");
    stopUnlessConfigured();
    const { structureConsole } = await import("@/lib/platform/log-console");
    if (process.env.NODE_ENV === "production") structureConsole();
  }
}

/** The route's pattern, not its path, which may hold a token. */
export const onRequestError: Instrumentation.onRequestError = (error, _request, { routePath }) =>
  logError("A request failed", error, { route: routePath });
