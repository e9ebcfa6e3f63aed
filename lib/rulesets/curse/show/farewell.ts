import { succeeds } from "../core/removal-state";
import type { Farewell } from "../core/state";
import type { FarewellView } from "../view";

export function farewellView({ character, scopes = [], condition }: Farewell): FarewellView {
  if (!condition) return { character, scopes, epitaph: "Their part in the story is over." };
  const epitaph = succeeds(condition)
    ? "They did what they set out to do, and they do not come back."
    : "They could not do it, and they do not come back.";
  return { character, scopes, epitaph };
}
