import type { PartProps, ScreenProps } from "@/components/table/screens";
import type { SeatView, TurnView } from "@/lib/game/seat-view";
import type { CurseView } from "@/lib/rulesets/curse/view";

export type CurseProps = ScreenProps<CurseView>;
export type CursePartProps = PartProps<CurseView>;
export type CurseSeatView = SeatView<CurseView>;

export type AnswerProps = CurseProps & { turn: TurnView };
