export function Objection({ children }: { children: string | null }) {
  if (!children) return null;
  return (
    <span className="mt-1 block border-l-2 border-alarm pl-3 text-sm text-ink">
      <b className="font-semibold text-alarm">Objection:</b> {children}
    </span>
  );
}
