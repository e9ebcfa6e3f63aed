"use client";

import { useId, useRef, useState } from "react";
import { seatRoute, useSeat } from "@/components/seat/context";
import { Refusal } from "@/components/seat/refusal";
import { useCommand } from "@/components/seat/use-command";
import { Button } from "@/components/ui/button";
import { Portrait } from "@/components/ui/portrait";
import { PICTURE_TYPES, upload } from "@/components/ui/upload-picture";
import type { Refused } from "@/lib/platform/result";

interface PortraitPickerProps {
  /** `portrait` is the id of a picture. */
  character: { id: string; name: string; portrait?: string | null };
  /** The GM can take a player's portrait down, but not choose one for them. */
  mayChoose?: boolean;
}

/** A portrait that opens a popover for changing or removing it. */
export function PortraitPicker({ character, mayChoose = true }: PortraitPickerProps) {
  const { id: characterId, name, portrait } = character;
  const route = `${seatRoute(useSeat(), "pictures")}&use=portrait`;
  const { send, busy, refusal } = useCommand("setPortrait");
  const [sending, setSending] = useState<Refused | "under-way" | null>(null);
  const picker = useRef<HTMLInputElement>(null);
  const id = useId();
  const close = (): void => document.getElementById(id)?.hidePopover();

  async function choose(file: File): Promise<void> {
    setSending("under-way");
    const added = await upload(route, file);
    setSending(added.ok ? null : added);
    if (added.ok) send({ characterId, pictureId: added.value.id }, close);
  }

  return (
    <div className="shrink-0">
      <button
        type="button"
        popoverTarget={id}
        aria-label={`Portrait of ${name}`}
        title="Change the portrait"
        className="relative block rounded-full ring-flame hover:ring-2"
      >
        <Portrait name={name} picture={portrait} />
        {!portrait && (
          <span className="absolute -right-1 -bottom-0.5 grid size-4 place-items-center rounded-full border border-edge bg-ground text-xs leading-none text-soft before:content-['+']" />
        )}
      </button>
      <div
        id={id}
        popover="auto"
        className="m-auto w-72 space-y-3 rounded-xl border border-line bg-raised p-5 text-center text-ink shadow-xl backdrop:bg-soot/60"
      >
        <Portrait name={name} picture={portrait} className="mx-auto size-32 text-5xl" />
        <Refusal of={sending === "under-way" ? null : (sending ?? refusal)} />
        {mayChoose && (
          <Button
            className="w-full"
            busy={busy || sending === "under-way"}
            onClick={() => picker.current?.click()}
          >
            Choose a portrait
          </Button>
        )}
        {portrait && (
          <Button look="quiet" onClick={() => send({ characterId, pictureId: null }, close)}>
            Take it down
          </Button>
        )}
        <input
          ref={picker}
          type="file"
          accept={PICTURE_TYPES}
          hidden
          onChange={({ target }) => {
            if (target.files?.[0]) void choose(target.files[0]);
            target.value = "";
          }}
        />
      </div>
    </div>
  );
}
