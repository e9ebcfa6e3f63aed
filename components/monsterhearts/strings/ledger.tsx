import type { Hold } from "@/lib/rulesets/monsterhearts/core/state";
import { nameOf, type HeartsSeatView } from "../common/props";

const TABLE =
  "w-full table-fixed text-left [&_td,&_th]:py-1 [&_td,&_th]:align-top [&_th]:font-normal [&_tbody_tr]:border-t [&_tbody_tr]:border-line";

/** One character's Strings, both ways. */
export function MyStrings({ sight, me }: { sight: HeartsSeatView; me: string }) {
  const { strings } = sight.view;
  const others = new Set(strings.flatMap(({ by, on }) => (by === me ? on : on === me ? by : [])));
  if (others.size === 0) return <p className="text-soft">None yet, in either direction.</p>;
  const held = (by: string, on: string): number | string =>
    strings.find((hold) => hold.by === by && hold.on === on)?.count ?? "–";
  return (
    <table aria-label="Your Strings" className={`${TABLE} [&_td]:text-center`}>
      <thead className="text-sm text-soft">
        <tr>
          <th>Who</th>
          <th className="w-16 text-center">You hold</th>
          <th className="w-16 text-center">On you</th>
        </tr>
      </thead>
      <tbody className="font-book">
        {[...others].map((id) => (
          <tr key={id}>
            <th scope="row">{nameOf(sight, id)}</th>
            <td className="font-semibold text-flame">{held(me, id)}</td>
            <td>{held(id, me)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Every String at the table: all that the picture shows, in words. */
export function Ledger({ sight }: { sight: HeartsSeatView }) {
  const { strings } = sight.view;
  const text = ({ on, count }: Hold): string => `${count} on ${nameOf(sight, on)}`;
  return (
    <table aria-label="Who holds Strings on whom" className={`${TABLE} text-sm`}>
      <thead className="text-soft">
        <tr>
          <th className="w-2/5">Who</th>
          <th>Holds</th>
        </tr>
      </thead>
      <tbody className="whitespace-pre-line">
        {[...new Set(strings.map(({ by }) => by))].map((holder) => (
          <tr key={holder}>
            <th scope="row" className="pr-2">
              {nameOf(sight, holder)}
            </th>
            <td>
              {strings
                .filter(({ by }) => by === holder)
                .map(text)
                .join("\n")}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
