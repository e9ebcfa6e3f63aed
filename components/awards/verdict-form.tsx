"use client";

import {
  createContext,
  use,
  useEffect,
  useState,
  type Dispatch,
  type FormEvent,
  type ReactNode,
  type SetStateAction,
} from "react";
import { MainButton } from "@/components/seat/main-button";
import { Refusal } from "@/components/seat/refusal";
import { useCommand } from "@/components/seat/use-command";
import { Button } from "@/components/ui/button";
import { Tile } from "@/components/ui/field";
import { Note } from "@/components/ui/notice";
import { MAX_POINTS } from "@/lib/awards/limits";
import { count } from "@/lib/engine/phrase";
import { toAnswer, type Judged } from "./verdicts";

type InSight = Record<string, Judged>;

const Report = createContext<Dispatch<SetStateAction<InSight>> | null>(null);

interface VerdictFormProps {
  /** The verdicts that the first response shows, until their controls have reported. */
  first: Judged[];
  awardName: string;
  children: ReactNode;
}

/** The GM's one answer. It covers each `<Verdict>` inside it, those fetched later too, and no more. */
export function VerdictForm({ first, awardName, children }: VerdictFormProps) {
  const { send, busy, refusal } = useCommand("judgeClaims");
  const [inSight, setInSight] = useState<InSight>({});
  const [sent, setSent] = useState<Judged[]>([]);
  const reported = Object.values(inSight);
  const all = reported.length > 0 ? reported : first;
  const total = all.reduce((sum, { points, paid }) => sum + (paid ? 0 : points), 0);
  const withoutPoints = all.some(({ paid }) => paid) ? "Give this ruling" : "Award nothing";
  const held = sent.filter(
    ({ id, isDisputed }) => !isDisputed && inSight[id]?.isDisputed && !inSight[id].paid,
  );

  function submit(event: FormEvent): void {
    event.preventDefault();
    send(toAnswer(all), () => setSent(all));
  }

  return (
    <form onSubmit={submit} className="space-y-3">
      <div role="status" className="empty:hidden">
        {held.length > 0 && (
          <Note>
            {count(held.length, "claim")} held back, for an objection that you hadn’t seen.
          </Note>
        )}
      </div>
      <Report value={setInSight}>{children}</Report>
      <Refusal of={refusal} />
      <MainButton busy={busy}>
        {total > 0 ? `Award ${count(total, awardName)}` : withoutPoints}
      </MainButton>
    </form>
  );
}

/** What one claim earns, or whether a paid one stands. `of` names the claim for a screen reader. */
export function Verdict({ of, id, isDisputed, paid, points: suggested }: Judged & { of: string }) {
  const report = use(Report);
  const [points, setPoints] = useState(suggested);
  useEffect(() => {
    report?.((all) => ({ ...all, [id]: { id, isDisputed, paid, points } }));
    return () => report?.(({ [id]: _, ...rest }) => rest);
  }, [report, id, isDisputed, paid, points]);

  if (paid) {
    return (
      <div
        role="radiogroup"
        aria-label={`The award for ${of}`}
        className="grid w-full grid-cols-2 gap-2"
      >
        <Tile name={id} checked={points > 0} onChange={() => setPoints(paid)}>
          Let it stand
        </Tile>
        <Tile name={id} checked={points === 0} onChange={() => setPoints(0)}>
          Withdraw it
        </Tile>
      </div>
    );
  }
  const step = (by: number, label: string, sign: string) => (
    <Button
      aria-label={label}
      onClick={() => setPoints(Math.min(MAX_POINTS, Math.max(0, points + by)))}
      className="size-11 p-0! text-lg"
    >
      {sign}
    </Button>
  );
  return (
    <div
      role="group"
      aria-label={`Points for ${of}`}
      className="ml-auto flex shrink-0 items-center"
    >
      {step(-1, "One less", "−")}
      <output
        className={`w-8 text-center font-book text-xl font-semibold ${points > 0 ? "text-flame" : "text-soft"}`}
      >
        {points}
      </output>
      {step(1, "One more", "+")}
    </div>
  );
}
