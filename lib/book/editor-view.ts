import type { Db } from "@/db/connection";
import type { LoadedGame } from "@/lib/game/loaded-game";
import { tableEdition } from "./edition";
import { readOutline, readOutlineScenes, type OutlineScene } from "./outline";
import { findStart, readPageSections } from "./page";
import type { Passage } from "./passages";

export type EditableScene = Pick<
  OutlineScene,
  "id" | "kind" | "title" | "chapter" | "isOmitted" | "bridge"
>;

export interface EditorView {
  scenes: EditableScene[];
  /** The scene being edited, with a page of its passages, the omitted ones too. */
  open: { scene: EditableScene; passages: Passage[]; later: string | null } | null;
}

export async function readEditorView(db: Db, table: LoadedGame, at: string): Promise<EditorView> {
  const edition = { ...tableEdition(db, table), showsOmitted: true };
  const scenes = (await readOutlineScenes(edition)).map(
    ({ id, kind, title, chapter, isOmitted, bridge }) => ({
      id,
      kind,
      title,
      chapter,
      isOmitted,
      bridge,
    }),
  );
  const start = at ? await findStart(edition, await readOutline(edition), at) : undefined;
  const scene = scenes.find(({ id }) => id === (start?.section.heading.id ?? at));
  if (!scene) return { scenes, open: null };
  const { sections, later } = await readPageSections(edition, start ? [start.section] : [], start);
  return { scenes, open: { scene, passages: sections[0]?.passages ?? [], later } };
}
