interface ProseProps {
  html: string;
  className?: string;
  lang?: string;
}

/** `html` must come from lib/prose, which is what makes it safe. */
export function Prose({ html, className, lang }: ProseProps) {
  return (
    <div
      lang={lang}
      className={className ? `prose ${className}` : "prose"}
      dangerouslySetInnerHTML={{ __html: html }}
    />
  );
}
