import { count } from "@/lib/engine/phrase";
import { DEADLY_HARM } from "@/lib/rulesets/monsterhearts/rulebook/numbers";
import { mySheet, nameOf, type HeartsProps } from "./common/props";
import { Track } from "./mats/marks";

/** What is wrong with the viewer's character, and what waits for their next roll. Often nothing. */
export function Glance({ sight }: HeartsProps) {
  const sheet = mySheet(sight);
  if (!sheet || sight.view.phase !== "play") return null;
  const { harm, isDarkest, burdens, forwards, conditions } = sheet;
  const marks = [
    isDarkest && "Darkest Self",
    burdens.some(({ kind }) => kind === "steady") && "Owes a Hold Steady",
    forwards.length > 0 && count(forwards.length, "Forward"),
    ...conditions,
  ].filter(Boolean);
  if (harm === 0 && marks.length === 0) return null;
  return (
    <a
      href="#mats"
      className="flex h-7 min-w-0 items-center justify-center gap-2 px-4 text-sm text-soft"
    >
      <b className="max-w-2/5 shrink-0 truncate font-semibold">{nameOf(sight, sheet.id)}</b>
      {harm > 0 && <Track of="harm" marked={harm} boxes={DEADLY_HARM} className="h-3.5" />}
      <span className="truncate">{marks.join(" · ")}</span>
    </a>
  );
}
