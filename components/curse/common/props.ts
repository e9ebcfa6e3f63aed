import type { ScreenProps } from "@/components/table/screens";
import type { SeatView } from "@/lib/game/seat-view";
import type { CurseView } from "@/lib/rulesets/curse/view";

export type CurseProps = ScreenProps<CurseView>;
export type CurseSeatView = SeatView<CurseView>;
