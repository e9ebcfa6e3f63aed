import { MomentHead } from "@/components/ui/moment";
import { Piece } from "@/components/ui/piece";
import type { ExampleRow, RuleExample } from "@/lib/engine/ruleset";

/** A worked example, drawn with the table's own cards. */
export function Example({ example: { title, steps } }: { example: RuleExample }) {
  return (
    <figure className="space-y-4 rounded-xl border border-line bg-raised p-4">
      <figcaption>
        <span className="eyebrow block">An example</span>
        <span className="font-book text-lg font-semibold">{title}</span>
      </figcaption>
      <ol className="space-y-5">
        {steps.map(({ text, rows, result }) => (
          <li key={text} className="space-y-3">
            <p className="prose text-base">{text}</p>
            {rows && <Rows rows={rows} />}
            {result && (
              <div className="moment" data-tone={result.tone}>
                <MomentHead moment={result} />
              </div>
            )}
          </li>
        ))}
      </ol>
    </figure>
  );
}

function Rows({ rows }: { rows: ExampleRow[] }) {
  return (
    <table className="text-sm">
      <tbody>
        {rows.map(({ label, cells, lit }) => (
          <tr key={label}>
            <th scope="row" className="w-14 pr-1 text-left leading-tight font-normal text-soft">
              {label}
            </th>
            {cells.map((cell, at) => (
              <td
                key={at}
                className="px-1 py-1.5 text-center text-xs leading-tight whitespace-pre-line"
              >
                {typeof cell === "string" ? (
                  cell.replace("/", "/\n")
                ) : (
                  <span
                    className={`mx-auto flex w-fit rounded-md ${lit?.includes(at) ? "outline-2 outline-offset-1 outline-flame" : ""}`}
                  >
                    <Piece piece={cell} size={cells.length > 4 ? "small" : "medium"} />
                  </span>
                )}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
