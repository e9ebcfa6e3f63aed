import type { PostedMoveProps } from "@/components/table/screens";
import type { CurseView } from "@/lib/rulesets/curse/view";
import { GroupForm } from "./lazy";

/** The move that the GM makes from the story's box. */
export function GroupCall({ offer, sceneId, children }: PostedMoveProps<CurseView>) {
  return (
    <GroupForm offer={offer} sceneId={sceneId}>
      {children}
    </GroupForm>
  );
}
