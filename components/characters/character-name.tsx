import type { ReactNode } from "react";
import { Portrait } from "@/components/ui/portrait";
import type { SeatView } from "@/lib/game/seat-view";
import { PortraitPicker } from "./portrait-picker";

interface CharacterNameProps {
  seatView: SeatView;
  id: string;
  /** A line under the name. */
  children?: ReactNode;
}

/** A character's portrait. Whoever plays the character can tap it to change it. */
export function CharacterPortrait({ seatView, id }: Omit<CharacterNameProps, "children">) {
  const name = seatView.names.characters[id] ?? "";
  const { me, cast, portraits } = seatView;
  const portrait = portraits[id];
  const isMine = cast.some((it) => it.id === id && it.seat === (me.role === "gm" ? null : me.id));
  return isMine || (portrait && me.role === "gm") ? (
    <PortraitPicker character={{ id, name, portrait }} mayChoose={isMine} />
  ) : (
    <Portrait name={name} picture={portrait} />
  );
}

/** A character's portrait and name, at the head of their mat. */
export function CharacterName({ seatView, id, children }: CharacterNameProps) {
  return (
    <div className="flex min-w-0 items-center gap-2.5">
      <CharacterPortrait seatView={seatView} id={id} />
      <div className="min-w-0 leading-tight">
        <h2 className="font-book text-lg leading-tight font-semibold">
          {seatView.names.characters[id]}
        </h2>
        <div className="text-sm text-soft">{children}</div>
      </div>
    </div>
  );
}
