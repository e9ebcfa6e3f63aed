import { useRouter } from "next/navigation";
import { useEffect } from "react";
import { useSeat } from "@/components/seat/context";
import { useCommand } from "@/components/seat/use-command";
import { versionOf } from "@/lib/engine/version";
import type { Refused } from "@/lib/platform/result";
import type { Skin } from "@/lib/rulesets/monsterhearts/skins/schema";
import { skinsPath } from "../../common/skins-path";

/** The name of a Skin at the table, and whether this seat may replace that Skin. */
export interface TakenName {
  name: string;
  mayChange: boolean;
  /** The `versionOf` the Skin. */
  version: string;
}

export function findByName(taken: TakenName[], name: string): TakenName | undefined {
  const plain = (text: string): string => text.trim().replace(/\s+/g, " ").toLowerCase();
  return taken.find((other) => plain(other.name) === plain(name));
}

interface Adder {
  add(skin: Skin, onDone?: () => void): void;
  busy: boolean;
  refusal: Refused | null;
}

/** Adds a Skin to the table, and then goes to the Skins page. */
export function useAddSkin(taken: TakenName[]): Adder {
  const { gameId } = useSeat();
  const router = useRouter();
  const { send, busy, refusal } = useCommand("makeMove");
  // The rules may have refused because the shelf has changed, and the page must then show how.
  useEffect(() => {
    if (refusal?.code === "refused") router.refresh();
  }, [refusal, router]);
  const was = (skin: Skin): string => findByName(taken, skin.name)?.version ?? versionOf(null);
  const add: Adder["add"] = (skin, onDone) =>
    send({ move: { type: "add-skin", skin, was: was(skin) } }, () => {
      onDone?.();
      router.push(skinsPath(gameId, { saved: skin.name }));
    });
  return { add, busy, refusal };
}
