import { Shelves } from "@/components/desk/shelves";
import { Npcs } from "./cast";
import { Coach } from "./coach";
import type { CurseProps } from "./common/props";

export function Desk(props: CurseProps) {
  return (
    <div className="space-y-8">
      <div className="space-y-2">
        <p className="font-book text-soft italic">
          The players see nothing that you prepare here until you play it.
        </p>
        <Coach sight={props.sight} />
      </div>
      <Shelves sight={props.sight} />
      <Npcs title="NPCs in the story" {...props} />
    </div>
  );
}
