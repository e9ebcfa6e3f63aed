import { setFlagsFromString } from "node:v8";
import { openDatabase } from "@/db/connection";
import { migrate } from "@/db/migrate";
import { buildIfNeeded } from "@/scripts/launcher/build.mjs";
import { QUICK_WASM } from "@/scripts/launcher/wasm.mjs";
import { scratchFolder } from "@/scripts/rig/cleanup";

/** Builds, and makes an empty database to copy, once before all specs. */
export default async function globalSetup() {
  await buildIfNeeded();
  QUICK_WASM.forEach((flag) => setFlagsFromString(flag));
  const { folder, remove } = scratchFolder("blank");
  const db = openDatabase({ VIGIL_DATA_DIR: folder });
  await migrate(db).finally(() => db.destroy());
  process.env.VIGIL_TEST_BLANK_DATA = folder;
  return remove;
}
