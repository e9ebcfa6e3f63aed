import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

/** Marks the client components as Next's bundler does, so that `split` leaves them to the browser. */
export async function markClientComponents(): Promise<void> {
  const root = path.join(import.meta.dirname, "../../components");
  for (const file of readdirSync(root, { recursive: true, encoding: "utf8" })) {
    const full = path.join(root, file);
    if (!/\.tsx?$/.test(file) || !readFileSync(full, "utf8").startsWith('"use client"')) continue;
    for (const [name, value] of Object.entries<unknown>(await import(full))) {
      if (typeof value !== "function") continue;
      const marks = { $$typeof: Symbol.for("react.client.reference"), $$id: `${file}#${name}` };
      Object.assign(value, marks);
    }
  }
}
