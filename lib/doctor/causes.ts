/** The code of an error or of its deepest cause. A message is no use: it may hold a password. */
export function codeOf(error: unknown): string | undefined {
  if (!(error instanceof Object)) return undefined;
  const { cause, code } = error as { cause?: unknown; code?: unknown };
  return codeOf(cause) ?? (typeof code === "string" ? code : undefined);
}

export function isUnknownHost(code = ""): boolean {
  return code === "ENOTFOUND" || code === "EAI_AGAIN";
}

export function isBadCertificate(code = ""): boolean {
  return /CERT|UNABLE_TO_VERIFY/.test(code);
}
