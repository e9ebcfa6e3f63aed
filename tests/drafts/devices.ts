import { neonConfig } from "@neondatabase/serverless";
import { afterEach, beforeEach, vi } from "vitest";
import { keyOf } from "@/components/seat/draft-store/keys";
import { createDraftStore } from "@/components/seat/draft-store/store";
import { sendCommand, type Act, type Compose } from "@/components/seat/send-command";
import { createUnanswered } from "@/components/seat/unanswered";
import { findCommand, type CommandName } from "@/lib/commands";
import { refuse } from "@/lib/platform/result";
import type { Services } from "@/lib/platform/services";
import { readDrafts, saveDraft } from "@/lib/timeline/drafts";
import { outgoingDrafts, sendWithDrafts } from "@/lib/timeline/sent-drafts";
import { cleanups } from "../support/cleanups";
import type { Person } from "../support/game";
import { must } from "../support/services";

export type Line = "up" | "down" | "loses answers";

const routes = new Map<string, (init?: RequestInit) => Promise<unknown>>();

/** Stands in for the browser. Timers never fire, so a device saves only when it is told to. */
export function stubBrowser(): void {
  // Neon's driver gathers its writes behind a timer, and would wait for ever.
  neonConfig.coalesceWrites = false;
  cleanups.push(() => (neonConfig.coalesceWrites = true));
  beforeEach(() => {
    const methods = {
      getItem(this: Record<string, string>, name: string) {
        return this[name] ?? null;
      },
      setItem(this: Record<string, string>, name: string, value: string) {
        this[name] = value;
      },
      removeItem(this: object, name: string) {
        Reflect.deleteProperty(this, name);
      },
    };
    vi.stubGlobal("localStorage", Object.create(methods));
    vi.stubGlobal("document", { addEventListener: () => undefined });
    vi.stubGlobal("addEventListener", () => undefined);
    vi.stubGlobal("fetch", async (url: string, init?: RequestInit) => {
      const answer = await routes.get(url)!(init);
      return { ok: true, status: 200, json: async () => answer };
    });
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  });
  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });
}

/** One of a person's browsers: the real store and sender, on a line that can fail. */
export function device(services: Services, who: Person) {
  const { gameId, seatId, userId, caller } = who;
  const prefix = `${crypto.randomUUID()}:`;

  async function overLine<Value>(serve: () => Promise<Value>): Promise<Value> {
    if (it.line === "down") throw new TypeError("Failed to fetch");
    const answer = await serve();
    if (it.line === "loses answers") throw new TypeError("Failed to fetch");
    return JSON.parse(JSON.stringify(answer)) as Value;
  }
  routes.set(prefix, (init) =>
    overLine(async () =>
      init
        ? must(await saveDraft(services.db, caller, JSON.parse(String(init.body)), services.now()))
        : readDrafts(services.db, userId, gameId),
    ),
  );
  const act: Act = ({ command, request, drafts }) =>
    overLine(() => {
      const outgoing = outgoingDrafts.optional().parse(drafts);
      return sendWithDrafts(services, caller, findCommand(command)!, request, outgoing);
    }).catch((error: unknown) => {
      if (error instanceof TypeError) return refuse("unavailable", "No answer.");
      throw error;
    });

  function open() {
    const drafts = createDraftStore(prefix, prefix);
    drafts.connect();
    return { drafts, unanswered: createUnanswered(`unanswered:${prefix}`) };
  }

  const it = {
    line: "up" as Line,
    ...open(),
    /** The prefix of its drafts' names in `localStorage`. */
    prefix,
    key: (name: string) => keyOf(seatId, name),
    text: (name: string): string => it.drafts.read(it.key(name)),
    type: (name: string, body: string): void => it.drafts.write(it.key(name), body),
    /** Drops all that is in memory, as when a phone discards the tab. */
    reload: (): void => void Object.assign(it, open()),
    /** Enough rounds to meet another version, save it aside, and save over it. */
    async sync(): Promise<void> {
      for (let round = 0; round < 3; round++) await it.drafts.refresh();
    },
    send(command: CommandName, compose: Compose<object>): ReturnType<typeof sendCommand> {
      const { drafts, unanswered } = it;
      return sendCommand({ gameId, seatId, act, drafts, unanswered }, command, compose);
    },
  };
  return it;
}

export type Device = ReturnType<typeof device>;
