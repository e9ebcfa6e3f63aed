import { CommandButton } from "@/components/seat/command-button";
import { CopyLink } from "@/components/ui/copy-link";
import { Note } from "@/components/ui/notice";
import { Fold, Panel } from "@/components/ui/panel";
import { When } from "@/components/ui/when";
import type { Vacancy } from "@/lib/recruiting/vacancies";
import { LinkForm } from "./link-form";

/** One place to recruit for, with its link and whoever has applied. `origin` is the site's URL. */
export function VacancyPanel({ vacancy, origin }: { vacancy: Vacancy; origin: string }) {
  const { seat, link, problem, applicants } = vacancy;
  const title = seat ? `${seat.name}’s seat` : "New seats";
  return (
    <Panel title={title} lit={applicants.length > 0}>
      {problem && <Note>{problem}</Note>}
      {applicants.length > 0 && (
        <ul aria-label="Applications" className="divide-y divide-line border-b border-line">
          {applicants.map((applicant) => (
            <Application key={applicant.id} applicant={applicant} vacancy={vacancy} />
          ))}
        </ul>
      )}
      {!link && !problem && <LinkForm seatId={seat?.id} />}
      {link && !problem && (
        <>
          <p className="text-soft">
            {applicants.length === 0 && "Nobody is waiting. "}Post this link where players gather.{" "}
            <a href={link.path} className="link">
              See what it shows
            </a>
          </p>
          <CopyLink label={`Recruiting link: ${title}`} url={origin + link.path} />
          <Fold summary="Change the content notes">
            <LinkForm seatId={seat?.id} contentNotes={link.contentNotes} />
          </Fold>
        </>
      )}
      {link && (
        <div className="flex flex-wrap gap-2">
          <CommandButton
            command="stopRecruiting"
            input={{ linkId: link.id }}
            warning={`The link stops working for good.${applicants.length > 0 ? " Those who are waiting are declined, and told." : ""}`}
            look="quiet"
            small
          >
            Close the link
          </CommandButton>
        </div>
      )}
    </Panel>
  );
}

function Application(props: { applicant: Vacancy["applicants"][number]; vacancy: Vacancy }) {
  const { id: applicationId, name, words, createdAt, formerName } = props.applicant;
  const { seat, problem, applicants } = props.vacancy;
  const others = seat && applicants.length > 1 ? " The others are declined, and told." : "";
  return (
    <li className="space-y-2 py-3 first:pt-0">
      <p className="flex flex-wrap items-baseline gap-x-2">
        <bdi className="min-w-0 font-semibold wrap-anywhere">{name}</bdi>
        <span className="text-sm text-soft">
          <When at={createdAt} />
        </span>
      </p>
      {formerName && (
        <p className="text-sm text-alarm">
          Has been at this table before, as <bdi>{formerName}</bdi>.
        </p>
      )}
      <p dir="auto" className="overflow-hidden font-book wrap-anywhere whitespace-pre-line">
        {words}
      </p>
      <div className="flex flex-wrap gap-2">
        {!problem && (
          <CommandButton
            command="answerApplication"
            input={{ applicationId, accept: true }}
            warning={`${name} gets ${seat ? "the seat" : "a seat"} at once, and can read the whole story.${others}`}
            look="primary"
            small
          >
            Accept
          </CommandButton>
        )}
        <CommandButton
          command="answerApplication"
          input={{ applicationId, accept: false }}
          warning={`${name} is told that there is no seat for them this time.`}
          small
        >
          Decline
        </CommandButton>
      </div>
    </li>
  );
}
