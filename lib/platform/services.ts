import { randomInt } from "node:crypto";
import { database, type Db } from "@/db/connection";
import type { Random } from "@/lib/engine/random";
import { settings, type Settings } from "./settings";

/** All that lies outside a game, passed in so that tests can hold the clock and stack the deck. */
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
