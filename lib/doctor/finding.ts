/** Each check's title, in the order that they are listed. */
export const CHECKS = {
  settings: "Settings",
  database: "Database",
  migrations: "Migrations",
  address: "Public address",
  mail: "Mail server",
  encryption: "Mail encryption",
  sender: "Sender",
  tick: "Last tick",
  space: "Free space",
  testMail: "Test mail",
} as const;

export type Check = keyof typeof CHECKS;

/** What one check found, in plain text that holds no secret and none of a game's words. */
export interface Finding {
  check: Check;
  status: "ok" | "warning" | "failed" | "skipped";
  found: string;
  /** How to mend it. Every warning and failure has one. */
  mend?: string;
}

export function passed(check: Check, found: string): Finding {
  return { check, status: "ok", found };
}

export function warning(check: Check, found: string, mend: string): Finding {
  return { check, status: "warning", found, mend };
}

export function failed(check: Check, found: string, mend: string): Finding {
  return { check, status: "failed", found, mend };
}

export function skipped(checks: Check[], found: string): Finding[] {
  return checks.map((check) => ({ check, status: "skipped", found }));
}

export function inOrder(findings: Finding[]): Finding[] {
  const order = Object.keys(CHECKS);
  return findings.toSorted((a, b) => order.indexOf(a.check) - order.indexOf(b.check));
}
