import type { ReactNode } from "react";
import { OtherClaims } from "@/components/awards/claim-queue";
import { AtHand } from "@/components/desk/at-hand";
import { NpcNotes, PreparedItem, PreparedNotes } from "@/components/desk/item";
import type { PendingClaim } from "@/lib/awards/queue";
import type { DeskItem } from "@/lib/desk/read";
import type { SceneNote } from "@/lib/table/catch-up";
import { RareMoves, SceneMoves } from "./moves";
import type { PartProps, RulesetScreens } from "./screens";

interface TablePartProps extends PartProps {
  screens: RulesetScreens;
  /** Read only for the part "claims", and only for the GM. */
  claims: PendingClaim[];
  notes: SceneNote[];
  /** Read only for `DESK_PARTS`, and only for the GM. */
  prepared: DeskItem[];
}

type TablePart = (props: TablePartProps) => ReactNode;

/** The parts whose `of` names something on the GM's desk. */
export const DESK_PARTS: Record<string, TablePart> = {
  prepared: ({ sight, of, prepared }) => <PreparedItem {...{ sight, of, prepared }} />,
  "prepared-notes": ({ of, prepared }) => <PreparedNotes {...{ of, prepared }} />,
  "npc-notes": ({ sight, of, prepared }) => <NpcNotes {...{ sight, of, prepared }} />,
};

/** The on-demand parts that every table has. */
const TABLE_PARTS: Record<string, TablePart> = {
  mats({ screens, sight, passages, histories }) {
    const portrayed = screens.portrayed?.(sight);
    const shown = Object.entries(histories).filter(([id]) => portrayed?.includes(id) ?? true);
    return (
      <screens.Mats
        key={sight.me.id}
        sight={sight}
        passages={passages}
        histories={Object.fromEntries(shown)}
      />
    );
  },
  desk: ({ screens, sight }) => <AtHand sight={sight} hasPage={Boolean(screens.pages?.desk)} />,
  ...DESK_PARTS,
  more: ({ screens, sight }) => <RareMoves screens={screens} seatView={sight} />,
  scenes: ({ sight, notes }) => <SceneMoves seatView={sight} notes={notes} />,
  claims: ({ sight, claims }) => <OtherClaims seatView={sight} claims={claims} />,
};

/** What `<OnDemand part={name}>` shows. Any seat can ask for any name, with any `of`. */
export function partNamed(screens: RulesetScreens, name: string): TablePart | undefined {
  const parts = { ...screens.parts, ...TABLE_PARTS };
  return Object.hasOwn(parts, name) ? parts[name] : undefined;
}
