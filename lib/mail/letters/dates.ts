/** "Wednesday 6 March". */
export function formatDay(time: Date, timeZone: string): string {
  const part = (options: Intl.DateTimeFormatOptions): string =>
    time.toLocaleDateString("en-GB", { timeZone, ...options });
  return `${part({ weekday: "long" })} ${part({ day: "numeric", month: "long" })}`;
}

/** "Wednesday 6 March at 07:00, New York time". */
export function formatTime(time: Date, timeZone: string): string {
  const clock = time.toLocaleTimeString("en-GB", { timeZone, timeStyle: "short" });
  const city = /^(?!Etc\/).*\/(.*)$/.exec(timeZone)?.[1]?.replaceAll("_", " ");
  return `${formatDay(time, timeZone)} at ${clock}${city ? `, ${city} time` : ` ${timeZone}`}`;
}
