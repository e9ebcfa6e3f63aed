/**
 * A short fingerprint of any JSON value, the same in the browser and on the server. An edit sends
 * the version that it started from, as `was`. It detects accidents, and keeps no secret.
 */
export function versionOf(value: unknown): string {
  // Postgres reorders the keys of stored JSON.
  const text = JSON.stringify(value ?? null, (_key, part: unknown) =>
    part && typeof part === "object" && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
  // 32-bit FNV-1a.
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `${text.length}-${(hash >>> 0).toString(36)}`;
}
