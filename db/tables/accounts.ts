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

/** The newest sign-in code of each address. */
interface SignInCodesTable {
  addressDigest: string;
  codeDigest: string;
  /** The `VerificationToken` of the link in the same mail. The code is dead once that has gone. */
  linkToken: string;
  tries: number;
  expiresAt: Date;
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
    /** Set while an operator has the account suspended. */
    suspendedAt: Date | null;
    createdAt: Generated<Date>;
  };
  Session: {
    sessionToken: string;
    userId: string;
    expires: Date;
    /** Such as "Firefox on Android". */
    device: string | null;
    /** `null` for a session from before this was kept. */
    signedInAt: Date | null;
  };
  VerificationToken: { token: string; identifier: string; expires: Date };
  signInCodes: SignInCodesTable;
  otherAddresses: OtherAddressesTable;
  /** The invitation's page from which an address with no account has asked to sign in. */
  admissions: { addressDigest: string; path: string; expiresAt: Date };
  /** How much prose each member has stored, as it was typed. Only triggers write it. */
  storedText: { memberId: string; bytes: number };
  rateLimits: { key: string; used: number; resetsAt: Date };
}
