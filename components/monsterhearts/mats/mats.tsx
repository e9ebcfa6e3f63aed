import { offersOn } from "@/components/offers/offers";
import { OnDemand } from "@/components/seat/on-demand";
import { Section } from "@/components/ui/section";
import { PageLink } from "../common/page-link";
import { nameOf, type HeartsProps, type HeartsSeatView } from "../common/props";
import { BriefMat } from "./brief-mat";
import { MyMat } from "./my-mat";

export function Mats({ sight }: HeartsProps) {
  const { sheets, me, desk, dead, session, season, phase } = sight.view;
  const mine = sheets.find(({ id }) => id === me);
  return (
    <>
      {mine && <MyMat sheet={mine} sight={sight} />}
      {sheets.length === 0 && (
        <p className="text-soft">Each character’s mat appears here once they are made.</p>
      )}
      <div className="space-y-2 empty:hidden">
        {sheets
          .filter((sheet) => sheet !== mine)
          .map((sheet) => (
            <BriefMat key={sheet.id} sheet={sheet} sight={sight} />
          ))}
      </div>
      <div className="empty:hidden">
        {sheets.length > 0 && <OnDemand part="web" summary="The web of Strings" />}
        {offersOn(sight.offers, "desk:correct").length > 0 && (
          <OnDemand part="correct" summary="Corrections" />
        )}
        {offersOn(sight.offers, "desk:remake").length > 0 && (
          <OnDemand part="remake" summary="Wrong Skin or moves?" />
        )}
      </div>
      <Npcs sight={sight} />
      {dead.length > 0 && (
        <Section title="Gone">
          <p className="font-book italic">{dead.map(({ id }) => nameOf(sight, id)).join(" · ")}</p>
        </Section>
      )}
      <p className="flex flex-wrap gap-2">
        {desk && (
          <PageLink sight={sight} page="desk">
            Your desk
          </PageLink>
        )}
        <PageLink sight={sight} page="town">
          The town
        </PageLink>
        <PageLink sight={sight} page="skins">
          Skins
        </PageLink>
      </p>
      {phase === "play" && (
        <p className="text-center text-sm text-soft">
          {`Season ${season.number}, session ${session}`}
          {season.lastSession !== null &&
            `. Season Advances are open, and the season ends with session ${season.lastSession}.`}
        </p>
      )}
    </>
  );
}

/** NPCs' Conditions and harm, which affect rolls. Their descriptions are on the cast's page. */
function Npcs({ sight }: { sight: HeartsSeatView }) {
  const { npcs } = sight.view;
  if (npcs.length === 0) return null;
  return (
    <Section title="Other people">
      <ul className="font-book">
        {npcs.map(({ id, conditions, harm }) => {
          const marks = [...conditions, ...(harm > 0 ? [`${harm} harm`] : [])].join(", ");
          return (
            <li key={id}>
              {nameOf(sight, id)} {marks && <i className="text-sm text-flame">{marks}</i>}
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
