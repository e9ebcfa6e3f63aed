/**
 * A mail as it would have arrived. Its HTML is Vigil's own, with everyone's words escaped and every
 * style inline; the classes only put back the browser defaults that the app's styles take away.
 */
export function MailBody({ html }: { html: string }) {
  const body = /<body[^>]*>(.*)<\/body>/s.exec(html)?.[1] ?? "";
  // Demotes the mail's headings, because it is shown under its subject, an h2.
  const demoted = body.replace(/(?<=<\/?h)[12]\b/g, (level) => String(Number(level) + 2));
  return (
    <div
      className="overflow-hidden rounded-lg scheme-light [&_a]:underline [&_ol]:list-decimal [&_table]:border-separate [&_ul]:list-disc"
      dangerouslySetInnerHTML={{ __html: demoted }}
    />
  );
}
