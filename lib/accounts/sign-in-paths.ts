/** What each page on the way in passes to the next: where the visitor was going, and who they are. */
export interface Journey {
  next: string;
  address?: string;
}

function query({ next, address }: Journey): string {
  return `?${new URLSearchParams({ next, ...(address && { address }) })}`;
}

export function signInPath(journey: Journey): string {
  return `/sign-in${query(journey)}`;
}

/** The page that takes the mail's code. */
export function codePath(journey: Journey): string {
  return `/sign-in/sent${query(journey)}`;
}

/** The sign-in page, saying that a link is dead. It sends on anyone who is signed in. */
export function deadLinkPath(journey: Journey): string {
  return `${signInPath(journey)}&error=Verification`;
}
