/**
 * Restores rows that came back inside a JSON aggregate. Plugins and drivers don't reach in there,
 * so their columns are still in snake case and their times (`…_at`, `…_until`) are strings.
 */
export function unnest<Row>(rows: readonly object[]): Row[] {
  return rows.map((row) => {
    const columns = Object.entries(row).map(([column, value]: [string, unknown]) => [
      column.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()),
      typeof value === "string" && /_(at|until)$/.test(column) ? new Date(value) : value,
    ]);
    return Object.fromEntries(columns) as Row;
  });
}
