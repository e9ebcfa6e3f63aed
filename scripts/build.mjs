// `npm run build`: `next build`, plus the source hash that lets `npm start` skip its own build.
import { build } from "./launcher/build.mjs";
import { command } from "./launcher/project.mjs";

await command(build);
