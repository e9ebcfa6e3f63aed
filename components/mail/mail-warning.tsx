import Link from "next/link";
import { Note } from "@/components/ui/notice";
import { readMailTrouble, type MailTrouble } from "@/lib/mail/outbox/trouble";
import { liveServices } from "@/lib/platform/services";

/** Says so if a person's mail is not reaching them, and otherwise shows nothing. */
export async function MailWarning({ userId }: { userId: string }) {
  return <MailTroubleNote trouble={await readMailTrouble(liveServices().db, userId)} />;
}

/** Like `MailWarning`, for a page that has already loaded the trouble. */
export function MailTroubleNote({ trouble }: { trouble: MailTrouble | null }) {
  if (!trouble) return null;
  return (
    <aside aria-label="Trouble with your mail">
      <Note>
        {trouble.kind === "refused" ? (
          <>
            <p>
              Mail to <strong>{trouble.address}</strong> is being refused, so you won’t hear of your
              turns.{" "}
              <Link href="/account" prefetch={false} className="link">
                Change your address
              </Link>
            </p>
            <p className="text-sm text-soft">The mail server said: {trouble.problem}</p>
          </>
        ) : (
          <p>Mail to you is held up. Vigil keeps trying; until it gets through, look in here.</p>
        )}
      </Note>
    </aside>
  );
}
