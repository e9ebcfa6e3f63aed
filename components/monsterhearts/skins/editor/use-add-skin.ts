import { useRouter } from "next/navigation";
import { useSeat } from "@/components/seat/context";
import { useCommand } from "@/components/seat/use-command";
import type { Refused } from "@/lib/platform/result";
import type { Skin } from "@/lib/rulesets/monsterhearts/skins/schema";
import { skinsPath } from "../../common/skins-path";

/** The name of a Skin at the table, and whether this seat may replace that Skin. */
export interface TakenName {
  name: string;
  mayChange: boolean;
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
export function useAddSkin(): Adder {
  const { gameId } = useSeat();
  const router = useRouter();
  const { send, busy, refusal } = useCommand("makeMove");
  const add: Adder["add"] = (skin, onDone) =>
    send({ move: { type: "add-skin", skin } }, () => {
      onDone?.();
      router.push(skinsPath(gameId, { saved: skin.name }));
    });
  return { add, busy, refusal };
}
