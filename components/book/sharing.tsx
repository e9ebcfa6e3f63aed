import { CommandButton } from "@/components/seat/command-button";
import { CopyLink } from "@/components/ui/copy-link";
import { Badge, Note } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import type { Sharing } from "@/lib/book/sharing";
import type { SeatView } from "@/lib/game/seat-view";

export function ConsentPanel({ sharing: { iConsent, writers } }: { sharing: Sharing }) {
  return (
    <Panel title={iConsent ? "Your words are shared" : "Your words are private"}>
      <p className="text-soft">
        If you agree, the public link shows your name at this table and your posts, answers,
        histories and pictures. You can stop at any time, and leaving the game stops it too. The
        characters’ names, the titles and what the rules said are shown either way.
      </p>
      <div className="flex flex-wrap gap-2">
        <CommandButton
          command="consentToSharing"
          input={{ consents: !iConsent }}
          look={iConsent ? "plain" : "primary"}
        >
          {iConsent ? "Stop sharing my words" : "Share my words"}
        </CommandButton>
      </div>
      <ul aria-label="Writers" className="space-y-1 border-t border-line pt-3">
        {writers.map(({ seatId, name, consents }) => (
          <li key={seatId} className="flex items-center justify-between gap-3">
            <span className="min-w-0">{name}</span>
            <Badge lit={consents}>{consents ? "shared" : "private"}</Badge>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

interface LinkPanelProps {
  seatView: SeatView;
  url: string | null;
  writers: Sharing["writers"];
}

export function LinkPanel({ seatView, url, writers }: LinkPanelProps) {
  const isGm = seatView.me.role === "gm";
  return (
    <Panel title="The public link">
      <p className="text-soft">
        {url
          ? "Anyone with this link can read and download the book. Search engines are asked to keep out."
          : `There is none, so only this table can read the book.${isGm ? "" : ` The ${seatView.gmTitle} can make one.`}`}
      </p>
      {(url || isGm) && !writers.some(({ consents }) => consents) && (
        <Note>Nobody has shared their words yet, so a visitor would see no posts.</Note>
      )}
      {url && <CopyLink label="The public link" url={url} />}
      <div className="flex flex-wrap gap-2 empty:hidden">
        {isGm && url && (
          <CommandButton
            command="withdrawBook"
            input={{}}
            warning="The link stops working for good. Copies that were downloaded stay with their readers."
          >
            Withdraw the link
          </CommandButton>
        )}
        {isGm && !url && (
          <CommandButton command="publishBook" input={{}}>
            Publish a link
          </CommandButton>
        )}
      </div>
    </Panel>
  );
}
