"use client";

import { usePathname, useSearchParams } from "next/navigation";
import { buttonClass } from "@/components/ui/button";
import { signInPath } from "@/lib/accounts/sign-in-paths";

/** Signs in, and comes back to this place on this page. */
export function SignInButton() {
  const query = new URLSearchParams(useSearchParams());
  // The destination is mailed to whatever address is typed, so an invitation's pass stays behind.
  query.delete("pass");
  const next = [usePathname(), query.toString()].filter(Boolean).join("?");
  return (
    <a
      href={signInPath({ next })}
      onClick={({ currentTarget }) => (currentTarget.hash = location.hash)}
      className={buttonClass({ small: true })}
    >
      Sign in
    </a>
  );
}
