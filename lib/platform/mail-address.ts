import { z } from "zod";

/**
 * A mail address, normalised as Auth.js does so that an invitation and a sign-in agree. A pasted
 * `Name <address>` or `mailto:` is unwrapped.
 */
export const address = z
  .string()
  .overwrite((text) => {
    const tidy = text.normalize("NFKC").toLowerCase().trim();
    return (/<([^<>]*)>$/.exec(tidy)?.[1] ?? tidy).replace(/^mailto:/, "").trim();
  })
  .max(254, "can be at most 254 characters long")
  .regex(/^[^\s\p{C}"@,;:<>()[\]\\]+@[\p{L}\p{N}.-]+$/u, "should look like name@example.org");
