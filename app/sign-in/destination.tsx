"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { useFromBrowser } from "@/components/ui/use-from-browser";
import { codePath, signInPath, type Journey } from "@/lib/accounts/sign-in-paths";

/**
 * Adds the page's fragment, such as `#turn`, to where the visitor was going. The server never sees
 * a fragment, but the browser keeps it through the redirect that led here.
 */
function useDestination(next: string): string {
  const fragment = useFromBrowser(() => location.hash) ?? "";
  return next.includes("#") ? next : next + fragment;
}

export function DestinationField({ next }: { next: string }) {
  return <input type="hidden" name="next" value={useDestination(next)} />;
}

const STEPS = { address: signInPath, code: codePath };

/** A link to another step of signing in, which keeps the destination. */
export function StepLink(props: Journey & { to: keyof typeof STEPS; children: ReactNode }) {
  const href = STEPS[props.to]({ next: useDestination(props.next), address: props.address });
  return (
    <Link href={href} prefetch={false} className="link">
      {props.children}
    </Link>
  );
}
