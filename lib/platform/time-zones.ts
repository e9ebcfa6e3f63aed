export function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

/** The zones to pick from. Browsers know some that aren't listed, so a person's own is added. */
export function timeZonesWith(own: string | null): string[] {
  return [...new Set([...Intl.supportedValuesOf("timeZone"), "UTC", own ?? "UTC"])].sort();
}
