import Link from "next/link";
import { buttonClass } from "@/components/ui/button";
import { When } from "@/components/ui/when";
import type { ShownMail } from "@/lib/mail/sending/shown";
import { MailBody } from "./mail-body";

interface MailListProps {
  mails: ShownMail[];
  /** The page that this list is on. It passes its `?mail=` back as `openId`. */
  path: string;
  openId: string | string[] | undefined;
}

/** Mail that was shown instead of sent. One is open: the one asked for, or else the newest. */
export function MailList({ mails, path, openId }: MailListProps) {
  const open = mails.find(({ id }) => id === openId) ?? mails[0];
  return (
    <ol aria-label="Mail" className="divide-y divide-line border-y border-line">
      {mails.map((mail) => (
        <li key={mail.id} className="space-y-3 py-3">
          <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
            <div className="min-w-0 flex-1 basis-56">
              <h2 className="font-book leading-snug font-semibold">
                <Link
                  href={`${path}?mail=${mail.id}`}
                  prefetch={false}
                  scroll={false}
                  aria-current={mail === open || undefined}
                  className="hover:text-flame"
                >
                  {mail.subject}
                </Link>
              </h2>
              <p className="text-sm text-soft">
                To {mail.recipient} · <When at={mail.createdAt} />
              </p>
            </div>
            {mail.link && mail !== open && (
              <a href={mail.link.url} className={buttonClass({ small: true })}>
                {mail.link.label}
              </a>
            )}
          </div>
          {mail === open && <MailBody html={mail.html} />}
        </li>
      ))}
    </ol>
  );
}
