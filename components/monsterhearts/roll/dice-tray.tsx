import type { CSSProperties } from "react";
import { Die } from "@/components/ui/die";
import type { Piece } from "@/lib/engine/phrase";
import { BAND_NAME, type Band } from "@/lib/rulesets/monsterhearts/rulebook/numbers";
import { signed } from "@/lib/rulesets/monsterhearts/skins/stats";
import type { Sum } from "@/lib/rulesets/monsterhearts/view";
import { Landing } from "./landing";

const BANDS: [Band, string, string][] = [
  ["miss", "Miss", "6−"],
  ["mixed", "Mixed", "7–9"],
  ["strong", "Strong", "10+"],
];

/** The scale has three notches to a band. A total beyond it rests on the last notch. */
const [LOWEST, HIGHEST] = [4, 12];

interface DiceTrayProps {
  /** The roll's id. */
  roll: string;
  pieces: Piece[];
  sum: Sum;
}

/** Two dice, each modifier by name, the total, and the band that it falls in. */
export function DiceTray({ roll, pieces, sum }: DiceTrayProps) {
  const { modifiers, bonus, isCapped, total, band } = sum;
  const notch = Math.min(HIGHEST, Math.max(LOWEST, total)) - LOWEST;
  return (
    <Landing roll={roll}>
      <div className="tray">
        <div className="dice">
          {pieces.map((piece, at) => (
            <Die key={at} {...piece} className="w-13" />
          ))}
        </div>
        <ul aria-label="Modifiers">
          {modifiers.map(({ label, amount }, at) => (
            <li key={at} style={{ "--nth": Math.min(at, 3) } as CSSProperties}>
              {label} <b>{signed(amount)}</b>
            </li>
          ))}
          {isCapped && <li className="text-soft">Capped at {signed(bonus)}</li>}
        </ul>
        <p role="status" className="total">
          {total}
          <span className="sr-only">, {BAND_NAME[band]}</span>
        </p>
      </div>
      <p aria-hidden className="bands" style={{ "--notch": notch } as CSSProperties}>
        {BANDS.map(([name, word, range]) => (
          <span key={name} data-band={name} data-lit={name === band || undefined}>
            {word} <small>{range}</small>
          </span>
        ))}
      </p>
    </Landing>
  );
}
