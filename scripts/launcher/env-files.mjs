import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { home } from "./project.mjs";

const require = createRequire(import.meta.url);

/**
 * The .env files that exist, lowest precedence first. They are the same files that Next reads, in
 * the same order, so the launcher cannot choose local mode while the server finds a real database.
 * @param {"production" | "development"} mode
 * @param {string} [folder]
 */
export function findEnvFiles(mode, folder = home) {
  return [".env", `.env.${mode}`, ".env.local", `.env.${mode}.local`]
    .map((name) => path.join(folder, name))
    .filter((file) => existsSync(file));
}

/**
 * The settings in the .env files. If there is such a file, the dependencies must be installed.
 * @param {"production" | "development"} [mode]
 * @param {string} [folder]
 * @returns {import("./project.mjs").Environment}
 */
export function readEnvFiles(mode = "production", folder = home) {
  return Object.fromEntries(findEnvFiles(mode, folder).flatMap(settingsIn));
}

/** @param {string} file */
function settingsIn(file) {
  // Not imported at the top, because the launcher loads this module before anything is installed.
  /** @type {typeof import("dotenv")} */
  const dotenv = require("dotenv");
  // Released versions read `A="a";` as `a`. dotenv would keep the quotes and the semicolon.
  const text = readFileSync(file, "utf8").replace(/(?<=["'`])[;,][ \t]*$/gm, "");
  // dotenv turns the `\r` of "D:\rpg" into a carriage return, which no setting can hold.
  return Object.entries(dotenv.parse(text)).map(([name, value]) => [
    name,
    value.replaceAll("\r", "\\r"),
  ]);
}

/**
 * Adds the files' settings to `process.env`. A variable that is already set wins, even if empty.
 * @param {"production" | "development"} [mode]
 */
export function loadEnvFiles(mode) {
  for (const [name, value] of Object.entries(readEnvFiles(mode))) process.env[name] ??= value;
}
