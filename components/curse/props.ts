import type { ScreenProps } from "@/components/table/screens";
import type { Sight } from "@/lib/games/sight";
import type { CurseView } from "@/lib/rulesets/curse/view";

export type CurseProps = ScreenProps<CurseView>;
export type CurseSight = Sight<CurseView>;
