import Link from "next/link";
import type { ReactNode } from "react";
import { Flame } from "./flame";

/** The bar across the top of every page. `children` follow the logo, and `end` is at the right. */
export function TopBar({ children, end }: { children?: ReactNode; end?: ReactNode }) {
  return (
    <header className="sticky top-0 z-20 flex h-14 items-center gap-2 border-b border-line bg-ground pr-2 pl-1 print:hidden">
      <Link href="/" prefetch={false} className="flex h-11 items-center gap-2 rounded-lg px-3">
        <Flame />
        <span className={`font-book text-lg font-semibold ${children ? "max-sm:sr-only" : ""}`}>
          Vigil
        </span>
      </Link>
      <div className="min-w-0 flex-1">{children}</div>
      {end}
    </header>
  );
}

interface PageProps {
  title: ReactNode;
  lead?: ReactNode;
  children?: ReactNode;
}

/** One column under a heading. */
export function Page({ title, lead, children }: PageProps) {
  return (
    <main className="mx-auto max-w-xl space-y-6 px-4 pt-8 pb-16">
      <div className="space-y-2">
        <h1 className="font-book text-3xl leading-tight font-semibold">{title}</h1>
        {lead && <p className="text-lg text-soft">{lead}</p>}
      </div>
      {children}
    </main>
  );
}
