// `npm run build`: `next build`, with the record that tells `npm start` it need not build again.
import { build } from "./launcher/build.mjs";
import { command } from "./launcher/project.mjs";

await command(build);
