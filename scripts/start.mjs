/*
 * `npm start`, which is `vigil serve`. This file, bin/ and launcher/ run on a fresh clone, so they
 * import only Node's own modules until the dependencies are installed.
 */
import { command } from "./launcher/project.mjs";
import { serve } from "./launcher/serve.mjs";

await command((stopping) => serve(process.argv.slice(2), stopping));
