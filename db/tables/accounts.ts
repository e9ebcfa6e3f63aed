import type { Generated } from "kysely";

/** Auth.js requires the capitals in its tables' names. */
export interface AccountTables {
  User: {
    id: string;
    email: string;
    emailVerified: Date | null;
    name: string | null;
    image: string | null;
    timeZone: string | null;
    createdAt: Generated<Date>;
  };
  Session: { sessionToken: string; userId: string; expires: Date };
  VerificationToken: { token: string; identifier: string; expires: Date };
  rateLimits: { key: string; used: number; resetsAt: Date };
}
