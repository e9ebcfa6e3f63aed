"use client";

import { Button } from "@/components/ui/button";
import { useFormAction, type FormResult } from "@/components/ui/use-form-action";
import { deadLinkPath } from "@/lib/accounts/sign-in-paths";

const CALLBACK = "/api/auth/callback/email";
const FIELDS = ["token", "email", "callbackUrl"] as const;

type Link = Record<(typeof FIELDS)[number], string>;

/**
 * Uses the link without leaving the page. As a navigation, a second tap would cancel the first
 * after it had used the link up, and a cut connection would show the browser's error page.
 */
async function signIn(link: Link, next: string, key: string): Promise<FormResult> {
  const response = await fetch(`${CALLBACK}?${new URLSearchParams(link)}`, {
    redirect: "manual",
    // With the same key, a retry works even if the first try used the link and lost its answer.
    headers: { Accept: "application/json", "Idempotency-Key": key },
  });
  if (response.type !== "opaqueredirect") {
    const message = "Vigil couldn’t sign you in just now. Try again in a moment.";
    return { ok: false, code: "unavailable", message };
  }
  // A script can't see whether the link worked. That page sends on anyone who is signed in.
  location.replace(deadLinkPath({ next, address: link.email }));
  return { ok: true, value: null };
}

export function ConfirmForm({ link, next }: { link: Link; next: string }) {
  const { formProps, busy, problem, isDone } = useFormAction((_previous, form) =>
    signIn(link, next, String(form.get("key"))),
  );
  return (
    <form {...{ ...formProps, action: CALLBACK }} method="get" className="space-y-4">
      {FIELDS.map((name) => (
        <input key={name} type="hidden" name={name} value={link[name]} />
      ))}
      {problem}
      <Button type="submit" look="primary" busy={busy || isDone} className="w-full">
        Sign in
      </Button>
    </form>
  );
}
