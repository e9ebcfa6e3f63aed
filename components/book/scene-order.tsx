import Link from "next/link";
import { CommandButton } from "@/components/seat/command-button";
import { Badge, Empty } from "@/components/ui/notice";
import type { EditableScene } from "@/lib/book/editor-view";
import { Pager, pagingOf } from "./pager";
import { bookPath } from "./paths";

export function sceneName({ title, kind }: EditableScene): string {
  return title || (kind === "opening" ? "The opening" : "An untitled scene");
}

const SCENES_PER_PAGE = 40;

interface SceneOrderProps {
  scenes: EditableScene[];
  /** The editor's address, and its `?page=`. */
  base: string;
  page: unknown;
}

/** The book's scenes in order. A long book opens on its last ones. */
export function SceneOrder({ scenes, base, page }: SceneOrderProps) {
  if (scenes.length === 0) return <Empty>Play a scene, and it will be here to edit.</Empty>;
  const movable = scenes.filter(({ kind }) => kind !== "epilogue");
  const paging = pagingOf(page, scenes.length, SCENES_PER_PAGE);
  const end = scenes.length - (paging.page - 1) * SCENES_PER_PAGE;
  const start = Math.max(0, end - SCENES_PER_PAGE);
  return (
    <>
      <Pager {...paging} of="scenes" />
      <ol className="space-y-2">
        {scenes.slice(start, end).map((scene, nth) => {
          const index = start + nth;
          const move = (to: "earlier" | "later", arrow: string, neighbour?: EditableScene) => (
            <CommandButton
              command="moveInBook"
              input={{ sceneId: scene.id, to }}
              aria-label={`Move ${sceneName(scene)} ${to}`}
              className={neighbour && movable[index] ? "" : "invisible"}
              look="quiet"
            >
              {arrow}
            </CommandButton>
          );
          return (
            <li key={scene.id}>
              {scene.chapter && <h2 className="pt-4 pb-2 font-book text-xl">{scene.chapter}</h2>}
              <div className="flex flex-wrap items-center rounded-xl border border-line bg-raised pl-4">
                <Link
                  href={bookPath(base, scene.id, false)}
                  prefetch={false}
                  className="min-w-0 flex-1 py-3 font-book text-lg leading-snug italic hover:text-flame"
                >
                  {sceneName(scene)}
                  <span aria-hidden className="link ml-3 font-sans text-sm not-italic">
                    edit
                  </span>
                </Link>
                {scene.isOmitted && <Badge>left out</Badge>}
                {move("earlier", "↑", movable[index - 1])}
                {move("later", "↓", movable[index + 1])}
              </div>
            </li>
          );
        })}
      </ol>
    </>
  );
}
