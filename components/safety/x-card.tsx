"use client";

import { useState, type FormEvent } from "react";
import { useSeat } from "@/components/seat/context";
import { Refusal } from "@/components/seat/refusal";
import { useCommand } from "@/components/seat/use-command";
import { Button } from "@/components/ui/button";
import { SelectField, TextField } from "@/components/ui/field";
import { Note } from "@/components/ui/notice";
import { MAX_LABEL } from "@/lib/engine/sizes";
import type { SeatView } from "@/lib/game/seat-view";
import { X_CARD_ID, XMark } from "./x-card-button";

/** The text is never saved as a draft, because a draft would record who wrote it. */
export function XCard({ scenes, gmTitle }: Pick<SeatView, "scenes" | "gmTitle">) {
  const { gameId } = useSeat();
  const { send, busy, refusal } = useCommand("playXCard");
  const [topic, setTopic] = useState("");
  const [sceneId, setSceneId] = useState("");
  const [isPlayed, setPlayed] = useState(false);
  const running = scenes.filter(({ isPaused }) => !isPaused);
  const effect =
    running.length > 0
      ? `It pauses play and its clocks, and tells the table and the ${gmTitle}.`
      : scenes.length > 0
        ? "Play is paused already. You can still say what to leave out."
        : `No scene is running, so it just tells the table and the ${gmTitle}.`;

  function submit(event: FormEvent): void {
    event.preventDefault();
    send({ topic, sceneId: sceneId || undefined }, () => {
      setPlayed(true);
      setTopic("");
      setSceneId("");
    });
  }

  return (
    <div
      id={X_CARD_ID}
      popover="auto"
      role="dialog"
      aria-label="The X-card"
      onToggle={() => setPlayed(false)}
      className="mx-auto mt-auto mb-2 max-h-[calc(100dvh-1rem)] w-[calc(100%-1rem)] max-w-md space-y-4 rounded-2xl border border-line bg-raised p-5 text-ink shadow-xl backdrop:bg-soot/70 sm:mb-auto"
    >
      <div className="flex items-center gap-4">
        <XMark className="h-14 text-flame" />
        <div>
          <h2 className="font-book text-xl font-semibold">The X-card</h2>
          <p className="text-soft">
            You owe no reason, and Vigil keeps no record of who played it.
          </p>
        </div>
      </div>
      <div role="status" className="empty:sr-only">
        {isPlayed && <Note>It is played. The table has been told, but not by whom.</Note>}
      </div>
      {!isPlayed && (
        <form onSubmit={submit} className="space-y-4">
          <p>{effect}</p>
          {running.length > 1 && (
            <SelectField
              label="Pause"
              value={sceneId}
              onChange={({ target }) => setSceneId(target.value)}
            >
              <option value="">Every scene</option>
              {running.map(({ id, title }) => (
                <option key={id} value={id}>
                  {title}
                </option>
              ))}
            </SelectField>
          )}
          <TextField
            label="What to leave out"
            hint="Optional. Everyone will read it."
            maxLength={MAX_LABEL}
            value={topic}
            onChange={({ target }) => setTopic(target.value)}
          />
          <Refusal of={refusal} />
          <Button type="submit" look="primary" busy={busy} className="w-full">
            Play the X-card
          </Button>
        </form>
      )}
      <div className="-my-2 flex items-center justify-between">
        <a href={`/games/${gameId}/safety`} className="link py-2">
          Lines and veils
        </a>
        <Button
          key={String(isPlayed)}
          look="quiet"
          popoverTarget={X_CARD_ID}
          popoverTargetAction="hide"
          autoFocus={isPlayed}
          className="-mr-4"
        >
          {isPlayed ? "Done" : "Put it down"}
        </Button>
      </div>
    </div>
  );
}
