import type { Generated } from "kysely";

/** An address that an account once had or asked for. It is kept only so that it can be erased. */
export interface OtherAddressesTable {
  userId: string;
  address: string;
  /** False if the account only asked to move there. */
  wasTheirs: boolean;
  /** When the account gave it up, or last asked for it. */
  usedAt: Date;
}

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
  otherAddresses: OtherAddressesTable;
  rateLimits: { key: string; used: number; resetsAt: Date };
}
