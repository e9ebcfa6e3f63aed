import type { Db } from "@/db/connection";
import type { LoadedGame } from "@/lib/game/loaded-game";
import { tableEdition } from "./edition";
import { readOutline, readSlots, type Slot } from "./outline";
import { fill, findStart } from "./page";
import type { Passage } from "./passages";

/** A scene as the GM edits it. */
export type ProofScene = Pick<Slot, "id" | "kind" | "title" | "chapter" | "isOmitted" | "bridge">;

export interface Proof {
  scenes: ProofScene[];
  /** The scene being edited, with a page of its passages, the omitted ones too. */
  open: { scene: ProofScene; passages: Passage[]; later: string | null } | null;
}

export async function readProof(db: Db, table: LoadedGame, at: string): Promise<Proof> {
  const edition = { ...tableEdition(db, table), isProof: true };
  const scenes = (await readSlots(edition)).map(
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
  const { sections, later } = await fill(edition, start ? [start.section] : [], start);
  return { scenes, open: { scene, passages: sections[0]?.passages ?? [], later } };
}
