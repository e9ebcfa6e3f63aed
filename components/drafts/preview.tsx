import { useEffect, useState, type ReactNode } from "react";
import { useSeat } from "@/components/seat/context";
import { Prose } from "@/components/ui/prose";
import type { renderProse } from "@/lib/prose/render";

/**
 * Renders a draft with the same renderer as the server, which is loaded on first use. `fallback` is
 * shown if that fails.
 */
export function Preview({ body, fallback }: { body: string; fallback?: ReactNode }) {
  const { mentionable, language } = useSeat();
  const [renderer, setRenderer] = useState<{ render: typeof renderProse } | "missing">();
  useEffect(() => {
    import("@/lib/prose/render").then(
      ({ renderProse }) => setRenderer({ render: renderProse }),
      () => setRenderer("missing"),
    );
  }, []);
  if (typeof renderer === "object")
    return <Prose html={renderer.render(body, { mentionable }).html} lang={language} />;
  if (renderer && fallback) return fallback;
  return (
    <p role="status" className="text-soft">
      {renderer
        ? "The preview didn't load. Reload the page: your words are kept."
        : "Setting the type…"}
    </p>
  );
}
