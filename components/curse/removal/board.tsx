"use client";

import { useEffect, useRef, type ReactNode } from "react";
import { factsOn, type BoardData } from "./board-data";
import { Contests } from "./contests";
import { useSeen } from "./use-seen";

const STEPS = {
  suits: "Declare",
  conditions: "Meanings",
  deck: "Deck",
  spend: "Spend",
  draw: "Fate",
};

interface BoardProps {
  board: BoardData;
  /** The meaning that the viewer has picked for the suit in hand, but not yet sent. */
  picked?: string;
  /** Above the suits: the viewer's own drawn cards, which matter more by then. */
  lead?: ReactNode;
  children?: ReactNode;
}

/**
 * A Removal Challenge's steps and revealed suits. What the viewer hasn't seen is played back by
 * app/styles/playback.css, once the suits are in sight.
 */
export function Board({ board, picked, lead, children }: BoardProps) {
  const ref = useRef<HTMLDivElement>(null);
  const seen = useSeen(board.id);
  const facts = factsOn(board).join(" ");
  useEffect(() => {
    const element = ref.current;
    const suits = element?.querySelector(".suits");
    if (!element || !suits || !facts) return;
    const fresh = facts.split(" ").filter((fact) => !seen.has(fact));
    element.dataset.new = fresh.map((fact) => fact.split("=")[0]).join(" ");
    delete element.dataset.playing;
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        element.dataset.playing = "";
        seen.add(fresh);
        observer.disconnect();
      },
      { threshold: 0.9 },
    );
    observer.observe(suits);
    return () => observer.disconnect();
  }, [facts, seen]);

  return (
    <div ref={ref} className="board">
      <ol aria-label="Steps" className="steps">
        {Object.entries(STEPS).map(([name, title]) => (
          <li key={name} aria-current={name === board.step ? "step" : undefined}>
            {title}
          </li>
        ))}
      </ol>
      {lead}
      {board.suits.length > 0 && <Contests suits={board.suits} picked={picked} />}
      {children}
    </div>
  );
}
