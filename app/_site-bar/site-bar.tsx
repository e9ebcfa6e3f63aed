import type { ReactNode } from "react";
import { isLocal } from "@/app/_request/local-guard";
import { currentUser } from "@/app/_request/session";
import { ButtonLink } from "@/components/ui/button";
import { ActionForm } from "@/components/ui/form";
import { Menu, MENU_ITEM, MenuLink } from "@/components/ui/menu";
import { TopBar } from "@/components/ui/page";
import { isOperator } from "@/lib/platform/operators";
import { settings } from "@/lib/platform/settings";
import { RenewSession } from "./renew-session";
import { SignInButton } from "./sign-in-button";
import { signOutToFrontPage } from "./sign-out";

/** The top bar, with the visitor's menu. A page adds its title as `children`, and menu `links`. */
export async function SiteBar({ children, links }: { children?: ReactNode; links?: ReactNode }) {
  const [user, hasInbox] = await Promise.all([currentUser(), isLocal()]);
  const inbox = hasInbox && (
    <ButtonLink href="/inbox" look="quiet" className={children ? "max-sm:hidden" : ""}>
      Inbox
    </ButtonLink>
  );
  const gameLinks = links && (
    <div className="mb-1.5 grid grid-cols-2 border-b border-line pb-1.5">{links}</div>
  );
  const account = user ? (
    <Menu>
      <RenewSession />
      {gameLinks}
      <MenuLink href="/">Your games</MenuLink>
      {hasInbox && <MenuLink href="/inbox">Local inbox</MenuLink>}
      <MenuLink href="/account">Your account</MenuLink>
      {isOperator(settings(), user.email) && <MenuLink href="/operator">Your site</MenuLink>}
      <ActionForm action={signOutToFrontPage}>
        <button type="submit" className={MENU_ITEM}>
          Sign out
        </button>
      </ActionForm>
    </Menu>
  ) : gameLinks ? (
    // Only a guest is at a table without being signed in.
    <Menu>
      {gameLinks}
      <MenuLink href="/try">The guided stories</MenuLink>
      <MenuLink href="/games/new">Start a game with friends</MenuLink>
      <MenuLink href="/sign-in">Sign in</MenuLink>
    </Menu>
  ) : (
    <SignInButton />
  );
  return (
    <TopBar
      end={
        <>
          {inbox}
          {account}
        </>
      }
    >
      {children}
    </TopBar>
  );
}
