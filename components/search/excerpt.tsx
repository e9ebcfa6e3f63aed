import type { ExcerptPart } from "@/lib/timeline/search/excerpt";

export function Excerpt({ parts }: { parts: ExcerptPart[] }) {
  return parts.map(({ text, isMatch }, index) =>
    isMatch ? (
      <mark key={index} className="rounded-xs bg-amber/30 font-semibold text-ink">
        {text}
      </mark>
    ) : (
      text
    ),
  );
}
