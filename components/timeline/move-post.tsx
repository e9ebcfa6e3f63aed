import { Refusal } from "@/components/seat/refusal";
import { useCommand } from "@/components/seat/use-command";
import { MENU_ITEM } from "@/components/ui/menu";
import type { RecentScene } from "@/lib/timeline/move-post";

interface MovePostProps {
  entryId: string;
  scenes: RecentScene[];
  onClose: () => void;
}

/** The step of a post's menu that asks which scene it belongs in. */
export function MovePost({ entryId, scenes, onClose }: MovePostProps) {
  const { send, busy, refusal } = useCommand("movePost");
  return (
    <div
      aria-busy={busy || undefined}
      className="max-h-[45dvh] overflow-y-auto aria-busy:animate-pulse"
    >
      <p className="p-2.5 text-sm text-soft">Move this post and its replies to:</p>
      {scenes.map(({ id, title, isClosed }) => (
        <button
          key={id}
          type="button"
          onClick={() => send({ entryId, sceneId: id }, onClose)}
          className={`${MENU_ITEM} overflow-clip`}
        >
          <span>
            <bdi>{title}</bdi>
            {isClosed && <span className="text-soft"> (ended)</span>}
          </span>
        </button>
      ))}
      <button type="button" autoFocus onClick={onClose} className={`${MENU_ITEM} text-soft`}>
        Leave it where it is
      </button>
      <Refusal of={refusal} />
    </div>
  );
}
