import type { ReactNode } from "react";
import { pagePath } from "@/components/seat/paths";
import { ButtonLink } from "@/components/ui/button";
import type { HeartsSeatView } from "./props";

interface PageLinkProps {
  sight: HeartsSeatView;
  page: "desk" | "cast" | "town" | "skins";
  children: ReactNode;
}

export function PageLink({ sight, page, children }: PageLinkProps) {
  return (
    <ButtonLink href={pagePath(sight.game.id, page)} small className="grow">
      {children}
    </ButtonLink>
  );
}
