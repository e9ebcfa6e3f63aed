import { Fold } from "@/components/ui/panel";
import type { Settings } from "@/lib/platform/settings";

function rowsOf(it: Settings): [what: string, limit: string, setting: string][] {
  return [
    ["The whole site", it.storageMb === null ? "No cap" : `${it.storageMb} MB`, "VIGIL_STORAGE_MB"],
    ["Games run at once", `${it.gamesPerAccount}`, "VIGIL_GAMES_PER_ACCOUNT"],
    ["Text kept", `${it.textMb} MB`, "VIGIL_TEXT_MB"],
    ["Text posted", `${it.textMbPerDay} MB a day`, "VIGIL_TEXT_MB_PER_DAY"],
    ["Pictures", `${it.picturesMb} MB`, "VIGIL_PICTURES_MB"],
    ["Writes at one seat", `${it.writesPerMinute} a minute`, "VIGIL_WRITES_PER_MINUTE"],
    ["Searches", `${it.searchesPerMinute} a minute`, "VIGIL_SEARCHES_PER_MINUTE"],
    ["Downloads", `${it.downloadsPerHour} an hour`, "VIGIL_DOWNLOADS_PER_HOUR"],
    ["Invitation links", `${it.linksPerDay} a day`, "VIGIL_LINKS_PER_DAY"],
    ["Invitations by mail", `${it.invitationsPerDay} a day`, "VIGIL_INVITATIONS_PER_DAY"],
  ];
}

export function Limits({ settings }: { settings: Settings }) {
  return (
    <Fold summary="Limits">
      <p className="text-soft">
        To change one, set it where you set AUTH_URL, and restart Vigil. Anyone who is over a new
        limit keeps what they have.
      </p>
      <dl className="divide-y divide-line">
        {rowsOf(settings).map(([what, limit, setting]) => (
          <div key={setting} className="flex items-baseline justify-between gap-3 py-2">
            <dt className="min-w-0">
              {what}
              <span className="block text-xs text-soft wrap-anywhere">{setting}</span>
            </dt>
            <dd className="shrink-0 font-semibold">{limit}</dd>
          </div>
        ))}
      </dl>
    </Fold>
  );
}
