import { randomInt } from "node:crypto";
import { database, type Db } from "@/db/connection";
import type { Random } from "@/lib/engine/random";
import { settings, type Settings } from "./settings";

/**
 * The database, settings, randomness and clock. They are passed in, so that tests can control them.
 */
export interface Services {
  db: Db;
  settings: Settings;
  random: Random;
  now(): Date;
}

export function liveServices(): Services {
  return {
    db: database(),
    settings: settings(),
    random: { below: (bound) => randomInt(bound) },
    now: () => new Date(),
  };
}
